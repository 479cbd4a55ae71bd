#include "common/system.h"
#include "game/main/launch.h"
#include "game/main/loop.h"

int main(int argc, char **argv)
{
    system_join_terminal();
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
        loop_run(app);
    }
    launch_end(app);
    return (int)status;
}
