#include "net/room/input_queue.h"

/* A press in the countdown does nothing, so it must not be moved past the end of that either. */
static bool take_late(InputQueue *queue, int now, int step, Input input)
{
    if (step < COUNTDOWN_TICKS || step < now - STALE_STEPS) {
        input.drop = input.use = false;
    }
    bool matters = input.drop || input.use || input.move != queue->held;
    queue->held = input.move;
    queue->late_drops += input.drop;
    queue->late_uses += input.use;
    return matters && step >= COUNTDOWN_TICKS;
}

int input_queue_add(InputQueue *queue, int now, int first, const uint8_t codes[], int count)
{
    int late = 0;
    int end = int_min(first + count, now + QUEUE_STEPS);
    for (int step = int_max(queue->received, int_min(first, now)); step < end; step++) {
        Input input =
            step < first ? (Input){.move = queue->held} : input_from_code(codes[step - first]);
        if (step < now) {
            late += take_late(queue, now, step, input);
        } else {
            queue->codes[step % QUEUE_STEPS] = input_to_code(input);
        }
        queue->received = step + 1;
    }
    return late;
}

static bool press_once(bool is_pressed, int *owed)
{
    if (!is_pressed && *owed > 0) {
        --*owed;
        return true;
    }
    return is_pressed;
}

Input input_queue_take(InputQueue *queue, int step)
{
    Input input = step < queue->received ? input_from_code(queue->codes[step % QUEUE_STEPS])
                                         : (Input){.move = queue->held};
    queue->held = input.move;
    input.drop = press_once(input.drop, &queue->late_drops);
    input.use = press_once(input.use, &queue->late_uses);
    return input;
}
