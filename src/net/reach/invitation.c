#include "net/reach/invitation.h"

#include "core/base/utf8.h"
#include "net/link/platform.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyz"
#define WRAPPING " \"'`<>()*"

enum { PASTE_SIZE = 2 * INVITATION_SIZE, UNSEEN = 0 };

/* The ASCII sign that a chat program or an input method has put this in place of. */
static int32_t plain_sign(int32_t code)
{
    static const struct {
        int32_t first, last, plain;
    } STAND_INS[] = {
        {'\t', '\r', ' '},        {0xa0, 0xa0, ' '},        {0xab, 0xab, '"'},
        {0xad, 0xad, UNSEEN},     {0xbb, 0xbb, '"'},        {0x2000, 0x200a, ' '},
        {0x200b, 0x200f, UNSEEN}, {0x2010, 0x2015, '-'},    {0x2018, 0x201f, '"'},
        {0x202a, 0x202e, UNSEEN}, {0x202f, 0x202f, ' '},    {0x2060, 0x2069, UNSEEN},
        {0x3000, 0x3000, ' '},    {0x3001, 0x3001, '/'},    {0x3002, 0x3002, '.'},
        {0x3008, 0x3011, '"'},    {0xfeff, 0xfeff, UNSEEN}, {0xff61, 0xff61, '.'},
    };
    for (int i = 0; i < COUNT_OF(STAND_INS); i++) {
        if (code >= STAND_INS[i].first && code <= STAND_INS[i].last) {
            return STAND_INS[i].plain;
        }
    }
    bool is_full_width = code >= 0xff01 && code <= 0xff5e;
    return is_full_width ? code - 0xff01 + '!' : code;
}

/* False if it is too long. */
static bool make_plain(char plain[PASTE_SIZE], const char *text)
{
    int length = 0;
    while (*text != '\0') {
        int32_t code = plain_sign(utf8_take(&text));
        if (length + UTF8_LONGEST >= PASTE_SIZE) {
            return false;
        }
        if (code != UNSEEN) {
            length += utf8_encode(code == UTF8_INVALID ? '?' : code, plain + length);
        }
    }
    plain[length] = '\0';
    return true;
}

static char *trim(char *text, const char *before, const char *after)
{
    text += strspn(text, before);
    size_t length = strlen(text);
    while (length > 0 && strchr(after, text[length - 1])) {
        length--;
    }
    text[length] = '\0';
    return text;
}

/* Ends `text` at the sign, and gives what followed it; NULL if there is none. */
static char *cut_at(char *text, char sign)
{
    char *found = strchr(text, sign);
    if (!found) {
        return NULL;
    }
    *found = '\0';
    return trim(found + 1, " ", " ");
}

static bool is_all(const char *text, const char *signs)
{
    return text[0] != '\0' && text[strspn(text, signs)] == '\0';
}

static bool read_host(char host[HOST_SIZE], char *text)
{
    for (char *at = text; *at != '\0'; at++) {
        *at = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
    }
    if (!is_all(text, LETTERS DIGITS ".-_") || strlen(text) >= HOST_SIZE || text[0] == '.' ||
        strstr(text, "..")) {
        return false;
    }
    /* The system would take a mistyped 192.168.1 for 192.168.0.1. */
    uint32_t ip = IP_ANY;
    if (is_all(text, DIGITS ".") && (!ip_parse(text, &ip) || ip == IP_ANY || ip >> 24 >= 224)) {
        return false;
    }
    (void)snprintf(host, HOST_SIZE, "%s", ip == IP_ANY ? text : ip_text(ip).text);
    return true;
}

static bool read_port(int *port, const char *text)
{
    *port = is_all(text, DIGITS) && strlen(text) <= 5 ? (int)strtol(text, NULL, 10) : 0;
    return *port >= 1 && *port <= UINT16_MAX;
}

static bool is_ipv6(const char *host)
{
    const char *colon = strchr(host, ':');
    return colon && strchr(colon + 1, ':') &&
           (host[0] == '[' || strstr(host, "::") || is_all(host, DIGITS "abcdefABCDEF:"));
}

bool invitation_parse(Invitation *invitation, const char *text, Error *error)
{
    char plain[PASTE_SIZE];
    if (!make_plain(plain, text)) {
        return error_set(error, ERROR_BAD_ADDRESS, ERROR_QUOTE(text));
    }
    char *host = trim(plain, WRAPPING, WRAPPING ".,;!?");
    /* Chat programs make links of addresses. */
    char *scheme_end = strstr(host, "://");
    host = scheme_end ? scheme_end + strlen("://") : host;
    const char *code = cut_at(host, '/');
    if (is_ipv6(host)) {
        return error_set(error, ERROR_NO_IPV6);
    }
    const char *port = cut_at(host, ':');
    Invitation read = {.port = DEFAULT_PORT};
    if (!read_host(read.host, trim(host, " ", " .")) || (port && !read_port(&read.port, port))) {
        return error_set(error, ERROR_BAD_ADDRESS, ERROR_QUOTE(text));
    }
    if (code && code[0] != '\0' && !room_code_read(read.code, code)) {
        return error_set(error, ERROR_BAD_CODE, ERROR_QUOTE(code));
    }
    *invitation = read;
    return true;
}

bool invitation_require_code(const Invitation *invitation, Error *error)
{
    char text[INVITATION_SIZE];
    invitation_format(text, invitation);
    return invitation->code[0] != '\0' || error_set(error, ERROR_NEEDS_CODE, ERROR_QUOTE(text));
}

Invitation invitation_to(uint32_t ip, int port, const char *code)
{
    Invitation invitation = {.port = port};
    (void)snprintf(invitation.host, HOST_SIZE, "%s", ip_text(ip).text);
    (void)snprintf(invitation.code, CODE_SIZE, "%s", code);
    return invitation;
}

void invitation_format(char text[INVITATION_SIZE], const Invitation *invitation)
{
    char port[sizeof ":65535"] = "";
    if (invitation->port != DEFAULT_PORT) {
        (void)snprintf(port, sizeof port, ":%d", (uint16_t)invitation->port);
    }
    (void)snprintf(text, INVITATION_SIZE, "%s%s%s%s", invitation->host, port,
                   invitation->code[0] != '\0' ? "/" : "", invitation->code);
}

bool invitation_look_up(const Invitation *invitation, uint32_t *ip, Error *error)
{
    return ip_parse(invitation->host, ip) || platform_look_up(invitation->host, ip) ||
           error_set(error, ERROR_UNKNOWN_HOST, ERROR_QUOTE(invitation->host));
}
