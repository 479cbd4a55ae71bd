/* The one question that `expert` borrows from `master`: before an ordinary drop near an enemy, what
 * could they make of it? Its own balloon is often one half of the trap that catches it. */
#ifndef SOAK_SEARCH_VETO_H
#define SOAK_SEARCH_VETO_H

#include "core/ai/plan/hooks.h"

void veto_add_hooks(Hooks *hooks, const Traits *traits);

#endif
