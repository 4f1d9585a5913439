using System;
using System.Collections.Generic;
using SameSeed.Compat;

namespace SameSeed.Tests;

/// <summary>What the golden file cannot show of other runtimes.</summary>
internal static class CompatTests
{
    public static void DotNetIsCalledAsRandomIs()
    {
        var (ours, theirs) = (new DotNet(-5), new Random(-5));
        Check.Equal((theirs.Next(), theirs.Next(6), theirs.Next(1, 7)), (ours.Next(), ours.Next(6), ours.Next(1, 7)));
    }

    public static void PythonTakesTextAndLists()
    {
        Check.Equal(Python.FromText("a"), new Python("a"));
        Check.Equal(Python.FromText("a"), new Python(new byte[] { 97 }));
        List<string> items = ["a", "b"];
        int[] weights = [0, 1];
        Check.Same(["b", "b"], new Python(1).Choices(items, weights, k: 2));
    }

    public static void NumPyTakesChancesAsSingles()
    {
        float[] thirds = [1f / 3, 1f / 3, 1f / 3];
        // RandomState(42).choice(["a", "b", "c"], 4, p=np.float32([1 / 3] * 3))
        Check.Same(["b", "c", "c", "b"], new NumPy(42).ChoiceMany(["a", "b", "c"], 4, thirds));
    }

    public static void AListThatCannotBeShuffledDrawsNothing()
    {
        var java = new Java(1);
        Check.Throws<ArgumentException>("read-only", () => java.Shuffle(new List<int> { 1, 2 }.AsReadOnly()));
        Check.Equal(new Java(1), java);
    }
}
