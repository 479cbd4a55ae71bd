#include "core/base/hash.h"

static uint64_t hash_low_bytes(uint64_t hash, uint64_t value, int count)
{
    for (int i = 0; i < count; i++) {
        hash = (hash ^ ((value >> (8 * i)) & 0xff)) * UINT64_C(0x100000001b3);
    }
    return hash;
}

uint64_t hash_bytes(uint64_t hash, const uint8_t *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        hash = hash_low_bytes(hash, bytes[i], 1);
    }
    return hash;
}

uint64_t hash_u64(uint64_t hash, uint64_t value)
{
    return hash_low_bytes(hash, value, 8);
}

uint64_t hash_ints(uint64_t hash, const int *values, int count)
{
    for (int i = 0; i < count; i++) {
        hash = hash_low_bytes(hash, (uint32_t)values[i], 4);
    }
    return hash;
}
