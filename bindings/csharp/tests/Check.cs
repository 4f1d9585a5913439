using System;
using System.Collections.Generic;
using System.Linq;

namespace SameSeed.Tests;

internal static class Check
{
    public static void True(bool condition, string claim)
    {
        if (!condition)
        {
            throw new CheckFailedException($"it is not so that {claim}");
        }
    }

    public static void Equal<T>(T expected, T actual) =>
        True(EqualityComparer<T>.Default.Equals(expected, actual), $"{actual} equals the expected {expected}");

    public static void Same<T>(IEnumerable<T> expected, IEnumerable<T> actual)
    {
        T[] wanted = [.. expected], got = [.. actual];
        True(wanted.SequenceEqual(got), $"[{string.Join(", ", got.Take(20))}] equals the expected [{string.Join(", ", wanted.Take(20))}]");
    }

    public static void Throws<T>(string messagePart, Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T thrown)
        {
            True(thrown.Message.Contains(messagePart), $"\"{thrown.Message}\" mentions \"{messagePart}\"");
            return;
        }
        throw new CheckFailedException($"no {typeof(T).Name} about \"{messagePart}\" was thrown");
    }
}

internal sealed class CheckFailedException(string message) : Exception(message);
