#include "game/app/pacer.h"

#include "core/sim/board/grid.h"

enum { STALL_TICKS = TICKS_PER_SECOND / 4 };

int pacer_advance(Pacer *pacer, double seconds)
{
    double passed = seconds * TICKS_PER_SECOND;
    pacer->owed += passed > STALL_TICKS ? 1 : passed;
    int ticks = (int)pacer->owed;
    pacer->owed -= ticks;
    return ticks;
}
