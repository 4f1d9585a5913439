using System;
using static SameSeed.SameSeedMath;

namespace SameSeed.Tests;

internal static class MathTests
{
    public static void AChecksumCountsNumbersByValue()
    {
        long one = Checksum(5, 1.0), two = Checksum(one, 0);
        Check.Same([one, one, one, one, one, one], [Checksum(5, 1), Checksum(5, 1u), Checksum(5, 1ul), Checksum(5, 1f), Checksum(5, (byte)1), Checksum(5, true)]);
        float[] floats = [1, 0];
        int[] ints = [1, 0];
        long[] longs = [1, 0];
        byte[] bytes = [1, 0];
        Check.Same([two, two, two, two], [Checksum(5, floats), Checksum(5, ints), Checksum(5, longs), Checksum(5, bytes)]);
        Check.Equal(Checksum(5, 9223372036854775808.0), Checksum(5, 1ul << 63));
        Check.True(Checksum(5, ulong.MaxValue) != Checksum(5, -1), "a large unsigned integer is not negative");
    }

    public static void BadArgumentsOfAChecksumAreErrors()
    {
        Check.Throws<ArgumentException>("running", () => Checksum(-1, 0));
        Check.Throws<ArgumentException>("lone surrogate", () => Checksum(0, "a\ud800"));
        Check.Throws<ArgumentNullException>("value", () => Checksum(0, (string)null!));
    }

    public static void AFillMayWriteOverItsListAndAnErrorWritesNothing()
    {
        double[] values = [2, -3, 10];
        FillPow(values, [3], values);
        Check.Throws<ArgumentException>("at index 1", () => FillLog(values, values));
        Check.Throws<ArgumentException>("length", () => FillSin([1, 2], values));
        Check.Same([8.0, -27, 1000], values);
    }
}
