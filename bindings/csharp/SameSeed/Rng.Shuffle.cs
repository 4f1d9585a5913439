using System;
using System.Collections.Generic;
#if NET8_0_OR_GREATER
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
#endif

namespace SameSeed
{
    // Shuffling. The order depends on the length of a collection, never on its type.
    public sealed unsafe partial class Rng
    {
        /// <summary>Puts the items in a random order.</summary>
        public void Shuffle<T>(Span<T> items)
        {
#if NET8_0_OR_GREATER
            if (!RuntimeHelpers.IsReferenceOrContainsReferences<T>())
            {
                fixed (byte* bytes = &Unsafe.As<T, byte>(ref MemoryMarshal.GetReference(items)))
                {
                    ShuffleBytes(bytes, items.Length, Unsafe.SizeOf<T>());
                }
                return;
            }
#endif
            // Native code must not move references, so it shuffles their indices.
            using var order = new Scratch<int>(items.Length);
            using var before = new Scratch<T>(items);
            for (int i = 0; i < items.Length; i++)
            {
                order.Items[i] = i;
            }
            fixed (int* indices = order.Items)
            {
                ShuffleBytes(indices, items.Length, sizeof(int));
            }
            for (int i = 0; i < items.Length; i++)
            {
                items[i] = before.Items[order.Items[i]];
            }
        }

        /// <inheritdoc cref="Shuffle{T}(Span{T})"/>
        public void Shuffle<T>(IList<T> items)
        {
            if (Argument.TryGetSpan(items, out Span<T> span))
            {
                Shuffle(span);
                return;
            }
            Argument.RequireWritable(items);
            using var copy = new Scratch<T>(items.Count);
            for (int i = 0; i < copy.Items.Length; i++)
            {
                copy.Items[i] = items[i];
            }
            Shuffle(copy.Items);
            for (int i = 0; i < copy.Items.Length; i++)
            {
                items[i] = copy.Items[i];
            }
        }

        private void ShuffleBytes(void* items, int count, int size)
        {
            using var turn = new Turn(this);
            fixed (ulong* rng = turn)
            {
                Status.Check(Native.sameseed_shuffle(rng, items, (nuint)count, (nuint)size));
            }
        }
    }
}
