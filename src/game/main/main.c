#include "common/system.h"
#include "game/main/launch.h"
#include "game/main/loop.h"

int main(int argc, char **argv)
{
    system_join_terminal();
    system_survive_closed_pipes();
    system_survive_size_limits();
    /* SDL would make a signal a click on the close button, which a screen may answer with a
     * question. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    Options options;
    ExitStatus status = STATUS_OK;
    App *app =
        options_read(&options, argc - 1, argv + 1, &status) ? launch(&options, &status) : NULL;
    if (!app) {
        return (int)status;
    }
    if (options.screenshot) {
        status = loop_take_screenshot(app);
    } else {
        system_catch_end_requests();
        loop_run(app);
    }
    launch_end(app);
    return (int)status;
}
