#include "net/wire/update.h"

#include <string.h>

const char *goodbye_name(Goodbye reason)
{
    static const char *const NAMES[GOODBYE_COUNT] = {
        "other_version", "wrong_code",       "full",        "locked", "removed", "code_taken",
        "no_more_rooms", "too_many_guesses", "bad_message", "closed", "idle",    "replaced"};
    return NAMES[reason];
}

static void code_goodbye(Codec *codec, Update *update)
{
    code_version(codec, &update->goodbye.version);
    if (codec->is_reading && version_compare(update->goodbye.version) != 0) {
        (void)bytes_take_part(&codec->reader, codec->reader.left);
        update->goodbye.reason = GOODBYE_OTHER_VERSION;
    } else {
        CODE_NUMBER(codec, update->goodbye.reason, 0, GOODBYE_COUNT - 1);
    }
}

static void code_welcome(Codec *codec, Welcome *welcome)
{
    CODE_NUMBER(codec, welcome->member, 0, MAX_MEMBERS - 1);
    code_u64(codec, &welcome->token);
    code_text(codec, welcome->code, CODE_SIZE);
    codec_require(codec, room_code_read(welcome->code, welcome->code));
}

static void code_replay_piece(Codec *codec, ReplayPiece *piece)
{
    CODE_NUMBER(codec, piece->total, 1, SENT_REPLAY_LIMIT);
    CODE_NUMBER(codec, piece->offset, 0, SENT_REPLAY_LIMIT);
    CODE_NUMBER(codec, piece->length, 1, REPLAY_PIECE_SIZE);
    codec_require(codec, piece->offset + piece->length <= piece->total);
    if (codec->is_reading) {
        piece->bytes = bytes_take_part(&codec->reader, (size_t)piece->length).at;
        return;
    }
    for (int i = 0; i < piece->length; i++) {
        bytes_put(&codec->writer, piece->bytes[i], 1);
    }
}

static void code_update(Codec *codec, Update *update)
{
    int type = (int)update->type;
    CODE_NUMBER(codec, type, 0, UPDATE_TYPE_COUNT - 1);
    update->type = (UpdateType)type;
    switch (update->type) {
    case UPDATE_GOODBYE:
        code_goodbye(codec, update);
        break;
    case UPDATE_INPUTS:
        code_fixed_inputs(codec, &update->inputs);
        break;
    case UPDATE_WELCOME:
        code_welcome(codec, &update->welcome);
        break;
    case UPDATE_ROOM:
        code_room_state(codec, &update->room);
        break;
    case UPDATE_ROUND:
        code_round_snapshot(codec, &update->round);
        break;
    case UPDATE_REPLAY:
        code_replay_piece(codec, &update->replay);
        break;
    case UPDATE_CHAT:
        CODE_NUMBER(codec, update->chat.member, 0, MAX_MEMBERS - 1);
        code_text(codec, update->chat.name, NAME_SIZE);
        code_text(codec, update->chat.text, CHAT_SIZE);
        break;
    case UPDATE_EMOTE:
        CODE_NUMBER(codec, update->emote.seat, 0, MAX_SEATS - 1);
        CODE_NUMBER(codec, update->emote.number, 0, EMOTE_COUNT - 1);
        break;
    default:
        break;
    }
}

size_t update_encode(Update *update, uint8_t bytes[UPDATE_LIMIT])
{
    Codec codec = codec_writing(bytes, UPDATE_LIMIT);
    code_update(&codec, update);
    return codec_succeeded(&codec) ? codec.writer.length : 0;
}

bool update_decode(Update *update, const uint8_t *bytes, size_t length)
{
    if (length == 0 || length > UPDATE_LIMIT) {
        return false;
    }
    memset(update, 0, sizeof *update);
    Codec codec = codec_reading(bytes, length);
    code_update(&codec, update);
    return codec_succeeded(&codec);
}
