using System;

namespace SameSeed
{
    /// <summary>Exact odds, and summaries of data. They are the same on every platform, but a release may improve their last digits.</summary>
    public static unsafe partial class Stats
    {
        /// <summary>The mean of <paramref name="xs"/>.</summary>
        public static double Mean(ReadOnlySpan<double> xs)
        {
            double mean;
            fixed (double* values = xs)
            {
                Status.Check(Native.sameseed_stats_mean(values, (nuint)xs.Length, &mean));
            }
            return mean;
        }

        /// <summary>The variance of <paramref name="xs"/>, with Bessel's correction.</summary>
        public static double Variance(ReadOnlySpan<double> xs)
        {
            double variance;
            fixed (double* values = xs)
            {
                Status.Check(Native.sameseed_stats_variance(values, (nuint)xs.Length, &variance));
            }
            return variance;
        }
    }
}
