using System;
using System.Collections.Generic;
using System.Linq;

namespace SameSeed
{
    /// <summary>Weights that are not already a span of doubles. Arrays and lists convert to it, if a double holds their type exactly.</summary>
    public readonly struct Weights
    {
        private readonly double[] values;

        private Weights(double[] values) => this.values = values;

        internal ReadOnlySpan<double> Span => values;

        /// <summary>Copies the weights.</summary>
        public static implicit operator Weights(int[] weights) =>
            new(Array.ConvertAll(NotNull(weights), weight => (double)weight));

        /// <summary>Copies the weights.</summary>
        public static implicit operator Weights(float[] weights) =>
            new(Array.ConvertAll(NotNull(weights), weight => (double)weight));

        /// <summary>Copies the weights.</summary>
        public static implicit operator Weights(List<int> weights) =>
            new(NotNull(weights).Select(weight => (double)weight).ToArray());

        /// <summary>Copies the weights.</summary>
        public static implicit operator Weights(List<float> weights) =>
            new(NotNull(weights).Select(weight => (double)weight).ToArray());

        /// <summary>Copies the weights.</summary>
        public static implicit operator Weights(List<double> weights) =>
            new(NotNull(weights).ToArray());

        private static T NotNull<T>(T weights) where T : class => Argument.NotNull(weights, nameof(weights));
    }
}
