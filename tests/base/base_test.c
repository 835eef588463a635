/* The arena, containers, random numbers and trigonometry. */
#include "base/arena.h"
#include "base/heap.h"
#include "base/random.h"
#include "base/table.h"
#include "base/trig.h"
#include "support/check.h"

#include <float.h>

enum { BLOCKS = 64 };

/* Blocks that each hold their own number in every byte. */
typedef struct {
    unsigned char *bytes[BLOCKS];
    size_t sizes[BLOCKS];
} Blocks;

static void check_block(const Blocks *blocks, int i, size_t size)
{
    for (size_t at = 0; at < size; at++)
        assert_that(blocks->bytes[i][at] == i, "block %d is spoilt at %zu", i, at);
}

static void churn(Arena *arena, Blocks *blocks, uint64_t seed)
{
    Random random = random_stream(seed, 0);
    for (int turn = 0; turn < 2000; turn++) {
        int i = (int)random_between(&random, 0, BLOCKS - 1);
        size_t old = blocks->sizes[i];
        size_t size =
            (size_t)random_between(&random, 1, INT64_C(1) << random_between(&random, 3, 13));
        check_block(blocks, i, old);
        blocks->bytes[i] = arena_try_resize(arena, blocks->bytes[i], old, size);
        assert_int_equal((uintptr_t)blocks->bytes[i] % 16, 0);
        check_block(blocks, i, size < old ? size : old);
        memset(blocks->bytes[i], i, size);
        blocks->sizes[i] = size;
    }
}

TEST(a_snapshot_restores_the_blocks_and_the_allocator)
{
    Arena *arena = arena_create();
    Blocks *blocks = arena_alloc(arena, sizeof *blocks);
    Snapshot early = {0}, late = {0};
    churn(arena, blocks, 1);
    arena_save(arena, &early);
    churn(arena, blocks, 2);
    arena_save(arena, &late);
    Blocks first = *blocks;
    arena_restore(arena, &early);
    assert_int_equal(arena_used(arena), early.size);
    churn(arena, blocks, 2);
    assert_memory_equal(blocks, &first, sizeof first);
    arena_restore(arena, &early);
    arena_restore(arena, &late);
    churn(arena, blocks, 3);
    snapshot_free(&early);
    snapshot_free(&late);
    arena_destroy(arena);
}

TEST(a_steady_arena_stops_growing_and_hands_out_zeroes)
{
    Arena *arena = arena_create();
    arena_free(arena, memset(arena_alloc(arena, 1000), 7, 1000), 1000);
    size_t used = arena_used(arena);
    assert_memory_equal(arena_alloc(arena, 990), (char[990]){0}, 990);
    assert_int_equal(arena_used(arena), used);
    arena_destroy(arena);
}

TEST(scripts_cannot_use_up_the_arena)
{
    Arena *arena = arena_create();
    char *kept = arena_string(arena, "kept");
    assert_null(arena_try_resize(arena, kept, 5, SIZE_MAX));
    assert_string_equal(kept, "kept");
    while (arena_try_resize(arena, NULL, 0, 1 << 20))
        continue;
    assert_non_null(arena_alloc(arena, 1 << 20));
    arena_destroy(arena);
}

TEST(the_heap_sorts_by_priority_then_item)
{
    Heap heap = {0};
    Random random = random_stream(0, 0);
    for (int i = 0; i < 1000; i++)
        heap_push(&heap, (float)random_between(&random, 0, 20), i * 37 % 1000);
    HeapEntry last = {-1, -1};
    for (int i = 0; i < 1000; i++) {
        HeapEntry next = heap_pop(&heap);
        assert_true(next.priority > last.priority ||
                    (next.priority == last.priority && next.item > last.item));
        last = next;
    }
    assert_int_equal(heap.count, 0);
    LIST_FREE(heap);
}

TEST(the_table_keeps_every_key_as_it_grows)
{
    Table table = {0};
    for (int i = 0; i < 5000; i++)
        *table_at(&table, (uint64_t)i << 40) += i;
    for (int i = 0; i < 5000; i++)
        assert_int_equal(*table_at(&table, (uint64_t)i << 40), i);
    assert_int_equal(table_get(&table, UINT64_C(7) << 40), 7);
    assert_int_equal(table_get(&table, 1), 0);
    assert_int_equal(table.count, 5000);
    table_free(&table);
}

TEST(random_numbers_are_splitmix64_and_cover_their_range)
{
    Random random = {0};
    assert_true(random_bits(&random) == UINT64_C(0xe220a8397b1dcdaf));
    assert_true(random_bits(&random) == UINT64_C(0x6e789e6aa1b965f4));
    int counts[7] = {0};
    for (int i = 0; i < 7000; i++)
        counts[random_between(&random, -3, 3) + 3]++;
    for (int i = 0; i < COUNT_OF(counts); i++)
        assert_in_range(counts[i], 900, 1100);
    assert_true(random_stream(1, 2).state != random_stream(2, 1).state);
    assert_true(hash_number(0, -0.0) == hash_number(0, 0.0));
    assert_true(hash_string(hash_string(0, "ab"), "c") != hash_string(hash_string(0, "a"), "bc"));
}

#define assert_close(actual, expected)                                                             \
    assert_near(actual, expected, 2e-15 * fmax(1, fabs(expected)))

TEST(trigonometry_agrees_with_libm)
{
    Random random = random_stream(3, 0);
    for (int i = 0; i < 50000; i++) {
        double unit = 2 * random_unit(&random) - 1, x = unit * pow(10, i % 9 - 3);
        double y = 2 * random_unit(&random) - 1;
        assert_close(trig_sin(x), sin(x));
        assert_close(trig_cos(x), cos(x));
        assert_close(trig_tan(unit), tan(unit));
        assert_close(trig_asin(unit), asin(unit));
        assert_close(trig_acos(unit), acos(unit));
        assert_close(trig_atan2(y, x), atan2(y, x));
        assert_close(trig_exp(700 * unit) / exp(700 * unit), 1.0);
        assert_close(trig_log(exp(700 * unit)), log(exp(700 * unit)));
        assert_close(trig_degrees(180 * unit).y, sin(M_PI * unit));
    }
}

TEST(trigonometry_is_right_at_the_edges)
{
    for (int quarters = -8; quarters <= 8; quarters++) {
        assert_near(trig_degrees(90 * quarters).x, round(cos(quarters * M_PI / 2)), 0);
        assert_near(trig_degrees(90 * quarters).y, round(sin(quarters * M_PI / 2)), 0);
    }
    static const double EDGES[] = {0.0, -0.0, 1, -1, INFINITY, -INFINITY, DBL_MIN, DBL_MAX};
    for (int i = 0; i < COUNT_OF(EDGES); i++)
        for (int j = 0; j < COUNT_OF(EDGES); j++)
            assert_close(trig_atan2(EDGES[i], EDGES[j]), atan2(EDGES[i], EDGES[j]));
    assert_true(isnan(trig_sin(INFINITY)) && isnan(trig_asin(2)) && isnan(trig_log(-1)));
    assert_true(trig_exp(0) == 1 && trig_exp(-1e9) == 0 && trig_exp(1e9) == INFINITY);
    assert_true(trig_log(1) == 0 && trig_log(0) == -INFINITY && fabs(trig_sin(1e300)) <= 1);
}

TEST(a_snapshot_covers_an_arena_that_has_grown)
{
    enum { SIZE = 3 << 19, COUNT = 8 };
    Arena *arena = arena_create();
    Snapshot small = {0}, large = {0};
    char *blocks[COUNT];
    arena_save(arena, &small);
    for (int i = 0; i < COUNT; i++)
        blocks[i] = memset(arena_alloc(arena, SIZE), i + 1, SIZE);
    arena_save(arena, &large);
    arena_restore(arena, &small);
    for (int i = 0; i < COUNT; i++)
        assert_ptr_equal(arena_alloc(arena, SIZE), blocks[i]);
    arena_restore(arena, &large);
    for (int i = 0; i < COUNT; i++)
        assert_true(blocks[i][0] == i + 1 && blocks[i][SIZE - 1] == i + 1);
    snapshot_free(&small);
    snapshot_free(&large);
    arena_destroy(arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_snapshot_restores_the_blocks_and_the_allocator),
        cmocka_unit_test(a_steady_arena_stops_growing_and_hands_out_zeroes),
        cmocka_unit_test(scripts_cannot_use_up_the_arena),
        cmocka_unit_test(the_heap_sorts_by_priority_then_item),
        cmocka_unit_test(the_table_keeps_every_key_as_it_grows),
        cmocka_unit_test(random_numbers_are_splitmix64_and_cover_their_range),
        cmocka_unit_test(trigonometry_agrees_with_libm),
        cmocka_unit_test(trigonometry_is_right_at_the_edges),
        cmocka_unit_test(a_snapshot_covers_an_arena_that_has_grown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
