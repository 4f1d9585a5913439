using System;
using System.Collections.Generic;

namespace SameSeed
{
    /// <summary>
    /// Picking and sampling from <see cref="IList{T}"/> and <see cref="Span{T}"/>. As methods of
    /// <see cref="Rng"/>, these would make a call with an array or a list ambiguous.
    /// </summary>
    public static class RngExtensions
    {
        /// <inheritdoc cref="Rng.Pick{T}(IReadOnlyList{T})"/>
        public static T Pick<T>(this Rng rng, IList<T> items) => items[rng.PickIndex(Argument.NotNull(items, nameof(items)).Count)];

        /// <inheritdoc cref="Rng.Pick{T}(IReadOnlyList{T})"/>
        public static T Pick<T>(this Rng rng, Span<T> items) => rng.Pick((ReadOnlySpan<T>)items);

        /// <inheritdoc cref="Rng.Sample{T}(IReadOnlyList{T}, int)"/>
        public static T[] Sample<T>(this Rng rng, IList<T> items, int k) =>
            rng.Choose<T>((ulong)Argument.NotNull(items, nameof(items)).Count, k).From(items);

        /// <inheritdoc cref="Rng.Sample{T}(IReadOnlyList{T}, int)"/>
        public static T[] Sample<T>(this Rng rng, Span<T> items, int k) => rng.Sample((ReadOnlySpan<T>)items, k);

        /// <inheritdoc cref="Rng.Sample{T}(IReadOnlyList{T}, int, ReadOnlySpan{double})"/>
        public static T[] Sample<T>(this Rng rng, IList<T> items, int k, ReadOnlySpan<double> weights) =>
            rng.Choose<T>(Argument.NotNull(items, nameof(items)).Count, k, weights).From(items);

        /// <inheritdoc cref="Rng.Sample{T}(IReadOnlyList{T}, int, ReadOnlySpan{double})"/>
        public static T[] Sample<T>(this Rng rng, Span<T> items, int k, ReadOnlySpan<double> weights) =>
            rng.Sample((ReadOnlySpan<T>)items, k, weights);

        /// <inheritdoc cref="Rng.Sample{T}(IReadOnlyList{T}, int, ReadOnlySpan{double})"/>
        public static T[] Sample<T>(this Rng rng, IList<T> items, int k, Weights weights) => rng.Sample(items, k, weights.Span);

        /// <inheritdoc cref="Rng.Sample{T}(IReadOnlyList{T}, int, ReadOnlySpan{double})"/>
        public static T[] Sample<T>(this Rng rng, Span<T> items, int k, Weights weights) => rng.Sample(items, k, weights.Span);
    }
}
