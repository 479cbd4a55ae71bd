/* A 64-bit FNV-1a hash that is fed values, not memory, so byte order and padding never show. */
#ifndef SOAK_BASE_HASH_H
#define SOAK_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)

uint64_t hash_bytes(uint64_t hash, const uint8_t *bytes, size_t length);
uint64_t hash_u64(uint64_t hash, uint64_t value);
uint64_t hash_ints(uint64_t hash, const int *values, int count);

#endif
