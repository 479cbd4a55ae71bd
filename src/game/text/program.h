/* The name that the game's lines in a terminal begin with. */
#ifndef SOAK_TEXT_PROGRAM_H
#define SOAK_TEXT_PROGRAM_H

#define GAME_PROGRAM "soakabout"

#endif
