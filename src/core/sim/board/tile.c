#include "core/sim/board/tile.h"

const TileTraits TILE_TRAITS[TILE_COUNT] = {
    [TILE_STONE] = {.sign = '#', .solidity = SOLID_WALL},
    [TILE_SEA] = {.sign = '~', .solidity = SOLID_WALL},
    [TILE_CRATE] = {.sign = 'x', .solidity = SOLID_WOOD},
    [TILE_BOX] = {.sign = 'o', .solidity = SOLID_WOOD},
    [TILE_FLOOR] = {.sign = '.'},
    [TILE_BUSH] = {.sign = '%', .is_cover = true},
    [TILE_SPIKES] = {.sign = '!'},
    [TILE_BELT_UP] = {.sign = '^', .belt = DIR_UP},
    [TILE_BELT_RIGHT] = {.sign = '>', .belt = DIR_RIGHT},
    [TILE_BELT_DOWN] = {.sign = 'v', .belt = DIR_DOWN},
    [TILE_BELT_LEFT] = {.sign = '<', .belt = DIR_LEFT},
    [TILE_ICE] = {.sign = '+'},
    [TILE_PIPE] = {.sign = '&'},
};
