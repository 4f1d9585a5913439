using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace SameSeed
{
    // Picking and shuffling. The swaps are made here, since the core must not move references and Burst has no pool to borrow from.
    public static unsafe partial class RngValueDraws
    {
        /// <inheritdoc cref="Rng.Pick{T}(IReadOnlyList{T})"/>
        public static T Pick<T>(this ref RngValue rng, IReadOnlyList<T> items) =>
            items[rng.PickIndex(Argument.NotNull(items, nameof(items)).Count)];

        /// <inheritdoc cref="Rng.Pick{T}(IReadOnlyList{T})"/>
        public static T Pick<T>(this ref RngValue rng, ReadOnlySpan<T> items) => items[rng.PickIndex(items.Length)];

        /// <inheritdoc cref="Rng.Pick{T}(IReadOnlyList{T})"/>
        public static T Pick<T>(this ref RngValue rng, Span<T> items) => items[rng.PickIndex(items.Length)];

        /// <inheritdoc cref="Rng.Pick{T}(IReadOnlyList{T})"/>
        /// <remarks>Pass nothing after the items. That parameter only makes C# prefer another overload, where a list fits two.</remarks>
        public static T Pick<T>(this ref RngValue rng, IList<T> items, ValueTuple _ = default) =>
            items[rng.PickIndex(Argument.NotNull(items, nameof(items)).Count)];

        /// <inheritdoc cref="Rng.Shuffle{T}(Span{T})"/>
        public static void Shuffle<T>(this ref RngValue rng, Span<T> items)
        {
            rng.RequireStarted();
            for (int i = 0; i < items.Length - 1; i++)
            {
                int j = rng.Between(i, items.Length - 1);
                (items[i], items[j]) = (items[j], items[i]);
            }
        }

        /// <inheritdoc cref="Rng.Shuffle{T}(Span{T})"/>
        public static void Shuffle<T>(this ref RngValue rng, IList<T> items)
        {
            if (Argument.TryGetSpan(items, out Span<T> span))
            {
                rng.Shuffle(span);
                return;
            }
            Argument.RequireWritable(items);
            rng.RequireStarted();
            for (int i = 0, last = items.Count - 1; i < last; i++)
            {
                int j = rng.Between(i, last);
                (items[i], items[j]) = (items[j], items[i]);
            }
        }

        private static int PickIndex(this ref RngValue rng, int count) =>
            rng.TryUpTo(unchecked((ulong)(count - 1L)), out uint index) ? (int)index : (int)rng.FetchPick((ulong)count);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static ulong FetchPick(this ref RngValue rng, ulong count)
        {
            ulong result;
            rng.CopyTo(out RngValue value);
            Status.Check(Native.sameseed_rng_value_pick((ulong*)&value, count, &result));
            rng.CatchUpWith(value);
            return result;
        }
    }
}
