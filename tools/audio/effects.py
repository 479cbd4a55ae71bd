"""The sound effects. Pitched ones keep to C major, so that any two sound well together."""

from collections.abc import Callable

from drums import hiss, knock, thump
from dsp import RATE, Wave, clock, decay, dice, faded, glide, hertz, layered, noise, partials
from dsp import swept_noise, wobble
from instruments import Instrument, brass, celesta, clarinet, glockenspiel, marimba, ocarina
from instruments import steel_pan, struck, vibraphone
from score import pitch_of

Effect = Callable[[], Wave]

# By file name: the loudness in LUFS, and the recipe. What is heard most often is quietest.
EFFECTS: dict[str, tuple[float, Effect]] = {}


def effect(level: float) -> Callable[[Effect], Effect]:
    def register(recipe: Effect) -> Effect:
        EFFECTS[recipe.__name__.strip("_").replace("_", "-")] = (level, recipe)
        return recipe
    return register


def bubble(frequency: float, life: float, rise: float = 1.9) -> Wave:
    """A bubble rings higher as it nears the surface."""
    t = clock(life * 5)
    pitch = glide(life * 5, frequency, frequency * rise, frequency * rise * 1.15)
    return faded(partials(pitch, [(1, decay(t, life)), (2, 0.15 * decay(t, life / 2))]),
                 0.002, life)


def bubbles(count: int, seconds: float, first: float, last: float) -> Wave:
    """A scatter of them, dying away as their pitch drifts from first to last."""
    luck = dice(f"{count} {seconds} {first} {last}")
    layers = []
    for i in range(count):
        along = (i + luck.uniform(0, 0.8)) / count
        frequency = first * (last / first) ** along * luck.uniform(0.7, 1.4)
        layers.append((along * seconds, luck.uniform(0.5, 1) * (1 - 0.85 * along),
                       bubble(frequency, 0.5 / frequency ** 0.55)))
    return layered(*layers)


def splash(life: float) -> Wave:
    """The slap of water, its spray, and the drops coming down."""
    spray = hiss(900, 4800, life, 0.008)
    spray *= 1 + 0.6 * noise(len(spray) / RATE, 15, 70)
    return layered((0, 0.6, hiss(250, 1500, life * 0.6, 0.003)), (0.005, 0.36, spray),
                   (0.02, 0.34, bubbles(round(life * 240), life * 4.2, 600, 1700)))


def pop(frequency: float) -> Wave:
    return layered((0, 1, thump(frequency * 2.4, frequency, 0.016)),
                   (0, 0.45, hiss(1200, 5000, 0.004)))


def slide(seconds: float, *pitches: float, vibrato: float = 0) -> Wave:
    """A slide whistle."""
    pitch = glide(seconds, *pitches) * wobble(clock(seconds), 13, vibrato)
    return faded(partials(pitch, [(1, 1), (2, 0.14), (3, 0.08)]), 0.012, seconds / 2)


def spring(seconds: float, start: float, end: float) -> Wave:
    t = clock(seconds)
    pitch = glide(seconds, start, end, end) * wobble(t, 21, 0.2 * decay(t, seconds / 2))
    wave = partials(pitch, [(1, 1), (2, 0.5), (3, 0.25), (4, 0.1)])
    return faded(wave * decay(t, seconds / 3), 0.003, seconds / 3)


def whoosh(seconds: float, *pitches: float) -> Wave:
    return faded(swept_noise(glide(seconds, *pitches), 450), seconds * 0.35, seconds * 0.6)


def tune(instrument: Instrument, notes: str, step: float, last: float = 0.1) -> Wave:
    """Notes a step apart, with the last one held."""
    names = notes.split()
    lengths = [step] * (len(names) - 1) + [last]
    return layered(*((i * step, 1.0, instrument(hertz(pitch_of(name)), held))
                     for i, (name, held) in enumerate(zip(names, lengths))))


def leaves(count: int, seconds: float) -> Wave:
    luck = dice("leaves")
    return layered(*((seconds * (i + luck.uniform(0, 0.7)) / count, 1 - 0.6 * i / count,
                      hiss(luck.uniform(1400, 2800), 6000, 0.014, 0.008)) for i in range(count)))


@effect(-26)
def menu_move() -> Wave:
    return bubble(620, 0.014, 1.5)


@effect(-19)
def menu_confirm() -> Wave:
    return layered((0, 0.5, bubble(500, 0.015)), (0, 1, tune(marimba, "g5 c6", 0.065, 0)))


@effect(-21)
def menu_back() -> Wave:
    return tune(marimba, "g5 c5", 0.065, 0)


@effect(-25)
def menu_change() -> Wave:
    return layered((0, 0.7, knock(784, 0.012)), (0.025, 1, bubble(880, 0.012, 1.4)))


@effect(-17)
def menu_join() -> Wave:
    return layered((0, 1, bubble(330, 0.03)), (0.03, 0.8, tune(steel_pan, "c5 g5 c6", 0.07)))


@effect(-20)
def menu_leave() -> Wave:
    return layered((0, 0.8, tune(marimba, "c6 g5 e5", 0.06, 0)), (0.17, 1, bubble(420, 0.03, 0.6)))


@effect(-20)
def menu_error() -> Wave:
    return tune(clarinet, "a3 f3", 0.11, 0.13)


@effect(-27)
def editor_paint() -> Wave:
    return layered((0, 1, bubble(400, 0.013, 1.5)), (0, 0.15, hiss(1000, 3500, 0.01, 0.003)))


@effect(-17)
def countdown() -> Wave:
    return layered((0, 1, tune(vibraphone, "g5", 0, 0.1)), (0, 0.5, knock(784)))


@effect(-14)
def go() -> Wave:
    return layered((0, 1, tune(vibraphone, "c6", 0, 0.45)), (0, 0.35, splash(0.07)),
                   (0, 0.5, tune(brass, "c5 e5 g5", 0.001, 0.3)),
                   (0, 0.5, tune(steel_pan, "e5 g5", 0.01, 0.3)))


@effect(-19)
def drop() -> Wave:
    return layered((0, 0.7, thump(260, 150, 0.025)), (0.004, 1, bubble(270, 0.034, 2.1)),
                   (0.07, 0.22, bubble(520, 0.018)))


@effect(-15)
def burst() -> Wave:
    return layered((0, 0.6, pop(290)), (0, 0.55, thump(210, 75, 0.055)), (0.004, 1, splash(0.1)))


@effect(-21)
def crate_break() -> Wave:
    """A moment late, to be heard past the burst that caused it."""
    planks = [(0.03, 1, 310), (0.055, 0.7, 470), (0.1, 0.6, 385), (0.155, 0.4, 640),
              (0.22, 0.25, 540)]
    return layered((0.03, 0.5, hiss(900, 4000, 0.014)),
                   *((start, level, knock(pitch, 0.02)) for start, level, pitch in planks))


@effect(-25)
def item_appear() -> Wave:
    return layered((0, 1, bubble(700, 0.018)), (0.04, 0.45, tune(glockenspiel, "g6", 0, 0)))


@effect(-19)
def pickup() -> Wave:
    return layered((0, 0.6, bubble(520, 0.015)), (0, 1, tune(marimba, "e5 a5 e6", 0.045, 0)))


@effect(-16)
def pickup_big() -> Wave:
    return layered((0, 1, tune(marimba, "c5 e5 g5 c6 e6", 0.05)),
                   (0.2, 0.5, tune(glockenspiel, "c6 e6 g6 c7", 0.05, 0.15)))


@effect(-17)
def curse() -> Wave:
    """The one sound that is out of key."""
    return layered((0, 1, tune(clarinet, "f#4 f4 c4", 0.12, 0.3)),
                   (0, 0.5, slide(0.58, 760, 620, 370, vibrato=0.06)))


@effect(-25)
def item_washed() -> Wave:
    return layered((0.08, 1, bubble(950, 0.02, 0.7)), (0.15, 0.8, bubble(700, 0.02, 0.7)),
                   (0.22, 0.6, bubble(500, 0.025, 0.7)))


@effect(-18)
def kick() -> Wave:
    return layered((0, 1, thump(320, 130, 0.03)), (0, 0.3, hiss(600, 2500, 0.008)),
                   (0.005, 0.6, spring(0.2, 190, 330)))


@effect(-20)
def throw() -> Wave:
    return layered((0, 1, whoosh(0.26, 600, 1900)), (0, 0.5, slide(0.26, 390, 880)))


@effect(-20)
def land() -> Wave:
    return layered((0, 1, thump(270, 120, 0.035)), (0.005, 0.6, bubble(230, 0.03, 1.5)),
                   (0.11, 0.35, bubble(300, 0.022, 1.5)))


@effect(-14)
def trapped() -> Wave:
    return layered((0, 1, bubble(190, 0.05, 2.4)), (0.06, 0.7, bubbles(9, 0.36, 320, 900)),
                   (0.08, 0.55, slide(0.5, 290, 520, 660, vibrato=0.07)))


@effect(-14)
def rescued() -> Wave:
    return layered((0, 1.2, pop(520)), (0.04, 0.8, tune(ocarina, "g5 c6 e6", 0.08, 0.22)),
                   (0.04, 0.5, tune(steel_pan, "e5 g5 c6", 0.08, 0.15)))


@effect(-16)
def needle() -> Wave:
    prick = struck(2637, 0.15, [(1, 1, 0.03), (2.4, 0.3, 0.015)])
    return layered((0, 0.4, prick), (0.04, 1, pop(600)), (0.05, 0.2, hiss(2500, 6500, 0.04)),
                   (0.08, 0.5, slide(0.18, 660, 1320)))


@effect(-13)
def popped() -> Wave:
    return layered((0, 1.3, pop(400)), (0.005, 0.6, splash(0.06)),
                   (0.07, 0.55, slide(0.45, 1050, 740, 290, vibrato=0.02)),
                   (0.48, 0.5, knock(262, 0.03)))


@effect(-16)
def bubble_timeout() -> Wave:
    return layered((0, 1, pop(300)), (0, 0.4, bubbles(8, 0.4, 800, 300)),
                   (0.05, 0.6, tune(ocarina, "e5 d5 a4", 0.13, 0.25)))


@effect(-18)
def return_() -> Wave:
    return layered((0, 0.6, bubbles(7, 0.22, 350, 1200)),
                   (0.08, 0.6, tune(celesta, "g4 c5 d5 g5", 0.06, 0.05)))


@effect(-18)
def shield() -> Wave:
    ring = tune(celesta, "d5 a5 d6", 0.012, 0.2)
    ring *= wobble(clock(1), 16, 0.4)[:len(ring)]
    return layered((0, 0.7, whoosh(0.18, 800, 2600)), (0.08, 0.6, ring))


@effect(-20)
def dart() -> Wave:
    return layered((0, 0.6, knock(900, 0.008)), (0, 1, whoosh(0.14, 3400, 1400)),
                   (0, 0.4, slide(0.12, 1900, 800)))


@effect(-21)
def peel_laid() -> Wave:
    return layered((0, 0.8, thump(380, 170, 0.02)), (0, 1, whoosh(0.09, 1500, 500)),
                   (0.04, 0.4, bubbles(4, 0.08, 900, 500)))


@effect(-18)
def slip() -> Wave:
    return layered((0, 0.6, slide(0.07, 1100, 1700)),
                   (0.05, 1, slide(0.42, 480, 1250, 1050, 620, vibrato=0.04)))


@effect(-27)
def scrape() -> Wave:
    return layered((0, 1, whoosh(0.13, 4200, 2600)), (0, 0.35, hiss(2500, 6000, 0.02, 0.004)))


@effect(-19)
def pipe() -> Wave:
    """Down one end, and out of the other like a cork."""
    return layered((0, 0.8, slide(0.11, 720, 240)), (0.1, 1, pop(260)),
                   (0.11, 0.6, bubble(380, 0.025)))


@effect(-17)
def mount() -> Wave:
    return layered((0, 1, spring(0.26, 200, 392)), (0.1, 0.7, tune(brass, "g4 c5", 0.09, 0.16)))


@effect(-16)
def mount_lost() -> Wave:
    return layered((0, 0.7, hiss(300, 1800, 0.045, 0.005)), (0.02, 1, spring(0.45, 520, 200)))


@effect(-22)
def box_push() -> Wave:
    scrape = faded(noise(0.2, 200, 950) * wobble(clock(0.2), 38, 0.7), 0.02, 0.08)
    return layered((0, 0.5, scrape), (0, 0.5, knock(220)), (0.17, 0.8, knock(185)))


@effect(-28)
def bush_rustle() -> Wave:
    return leaves(5, 0.17)


@effect(-23)
def bush_cleared() -> Wave:
    return layered((0.03, 0.8, leaves(11, 0.32)), (0.03, 0.8, knock(700, 0.008)),
                   (0, 0.7, whoosh(0.3, 1000, 2600)))


def gull_cry(seconds: float, top: float) -> Wave:
    pitch = glide(seconds, top * 0.62, top, top * 0.95, top * 0.86, top * 0.77, top * 0.66)
    voice = partials(pitch, [(1, 0.7), (2, 1), (3, 0.45), (4, 0.2), (5, 0.07)])
    return faded(voice * wobble(clock(seconds), 70, 0.25), 0.025, seconds / 2)


@effect(-21)
def gull() -> Wave:
    return layered((0, 1, gull_cry(0.34, 1180)), (0.42, 0.75, gull_cry(0.16, 1100)),
                   (0.62, 0.55, gull_cry(0.16, 1040)))


@effect(-21)
def item_fall() -> Wave:
    return layered((0, 0.5, slide(0.2, 1570, 880)), (0.17, 1, tune(marimba, "g5 d6", 0.06, 0)))


@effect(-14)
def tide_alarm() -> Wave:
    """A ship's bell, twice two, over a breaking wave."""
    bell = struck(784, 0.9, [(0.5, 0.3, 0.4), (1, 1, 0.3), (1.004, 0.4, 0.35), (1.19, 0.35, 0.2),
                             (2, 0.55, 0.16), (3.01, 0.25, 0.08), (4.2, 0.12, 0.04)])
    return layered((0, 0.35, faded(noise(1.6, 200, 1800), 0.6, 0.9)),
                   *((start, 1.0, bell) for start in (0, 0.2, 0.65, 0.85)))


@effect(-27)
def flood() -> Wave:
    return layered((0, 0.7, hiss(250, 1400, 0.06, 0.07)), (0.03, 0.4, bubbles(5, 0.22, 260, 520)))


@effect(-14)
def drowned() -> Wave:
    glugs = [(0.12 + 0.115 * i, 0.9 - 0.1 * i, bubble(430 * 0.85 ** i, 0.035)) for i in range(5)]
    return layered((0, 0.8, splash(0.08)), (0, 0.7, thump(200, 90, 0.05)), *glugs)


@effect(-18)
def point() -> Wave:
    """Late, like a scoreboard, since the pop that earned it comes on the same tick."""
    return layered((0.15, 1, tune(glockenspiel, "c6 g6", 0.09, 0.15)))


@effect(-20)
def point_lost() -> Wave:
    return layered((0.15, 1, tune(marimba, "e4 c4", 0.12)))


@effect(-15)
def overtime() -> Wave:
    """A referee's whistle, short and then long."""
    def blast(seconds: float) -> Wave:
        pitch = 1568 * wobble(clock(seconds), 32, 0.03)
        return faded(partials(pitch, [(1, 1), (1.26, 0.5)]), 0.015, 0.05)
    return layered((0, 1, blast(0.13)), (0.19, 1, blast(0.45)))


@effect(-22)
def balloon_sunk() -> Wave:
    return layered((0, 1, bubble(300, 0.04, 0.6)), (0.1, 0.4, bubbles(4, 0.2, 400, 800)))


@effect(-24)
def paint_splat() -> Wave:
    """A moment after the burst that it goes with, and thicker than water."""
    return layered((0.11, 1, thump(420, 140, 0.022)), (0.11, 0.8, whoosh(0.1, 1700, 450)),
                   (0.19, 0.6, bubble(260, 0.026, 0.65)), (0.26, 0.35, bubble(340, 0.02, 0.65)))


@effect(-17)
def pearl_taken() -> Wave:
    """The clack of a shell, and a run that stops short of home."""
    return layered((0, 0.7, knock(1047, 0.01)), (0.03, 1, tune(celesta, "d5 g5 b5 d6", 0.05, 0.08)))


@effect(-18)
def pearl_dropped() -> Wave:
    """It bounces, ever sooner and softer, once the bubble has closed."""
    bead = struck(1568, 0.12, [(1, 1, 0.022), (2.3, 0.35, 0.01)])
    return layered(*((start, 0.78 ** i, bead)
                     for i, start in enumerate((0.1, 0.27, 0.39, 0.475, 0.535, 0.575))))


@effect(-15)
def pearl_banked() -> Wave:
    return layered((0, 0.7, knock(523, 0.02)), (0.03, 1, tune(steel_pan, "g4 c5 e5 g5", 0.06, 0.2)),
                   (0.21, 0.55, tune(glockenspiel, "c6 e6 c7", 0.06, 0.2)))


@effect(-18)
def rim_mount() -> Wave:
    """A swim ring hits the water, and squeaks twice."""
    return layered((0, 0.6, splash(0.04)), (0, 0.8, bubble(240, 0.035)),
                   (0.1, 0.6, slide(0.1, 784, 1175)), (0.22, 0.6, slide(0.16, 880, 1568, 1319)))


@effect(-18)
def lob() -> Wave:
    """A cork, and a whirring whistle that lasts most of the way down, as a warning."""
    whistle = slide(1.0, 520, 1175, 1319, 1047, 660)
    return layered((0, 1.4, pop(240)), (0.03, 0.4, whistle * wobble(clock(1.0), 24, 0.45)))


@effect(-22)
def lead_change() -> Wave:
    return tune(vibraphone, "e5 a5", 0.11, 0.2)


@effect(-17)
def rock_rise() -> Wave:
    grind = faded(noise(0.5, 90, 700) * wobble(clock(0.5), 26, 0.7), 0.05, 0.2)
    return layered((0, 0.6, grind), (0, 0.8, thump(150, 70, 0.08)), (0.3, 0.9, knock(165, 0.04)),
                   (0.38, 0.5, knock(247, 0.03)))


@effect(-24)
def surge() -> Wave:
    """Quiet, since it comes every few seconds."""
    return layered((0, 0.6, whoosh(0.2, 700, 2200)), (0.04, 1, tune(marimba, "c5 g5 d6", 0.05, 0)))
