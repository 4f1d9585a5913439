using System;
using System.Threading;

namespace SameSeed
{
    /// <summary>An object that changes as it is used. It can be saved, and JSON holds it as its token.</summary>
    public abstract unsafe partial class SavedObject : FlatObject
    {
        /// <summary>1 while a thread has a <see cref="Turn"/>, and otherwise 0.</summary>
        internal int Busy;

        private protected SavedObject(ulong[] memory) : base(memory)
        {
        }

        /// <summary>The whole state as bytes that every language and every later release can restore.</summary>
        public abstract byte[] Serialize();

        /// <summary>The whole state as one line of text that is safe in URLs and JSON.</summary>
        public abstract string Token();

        /// <summary>Whether the two would save the same bytes.</summary>
        public override bool Equals(object? obj)
        {
            if (obj is not SavedObject other || other.GetType() != GetType())
            {
                return false;
            }
            var wait = new SpinWait();
            bool areEqual = true;
            while (!ReferenceEquals(other, this) && !TryCompare(other, ref areEqual))
            {
                wait.SpinOnce();
            }
            return areEqual;
        }

        /// <summary>A hash that use does not change, so an object in use is still found in a dictionary.</summary>
        public override int GetHashCode() => Memory.Length;

        private protected abstract bool AreEqual(ulong* first, ulong* second);

        private protected override ulong[] CopyMemory()
        {
            using var turn = new ReadingTurn(this);
            return Handle.Copy<ulong>(Memory);
        }

        private protected void CopyMemoryFrom(SavedObject source)
        {
            var wait = new SpinWait();
            while (!ReferenceEquals(source, this) && !TryCopyMemoryFrom(source))
            {
                wait.SpinOnce();
            }
        }

        // Another thread may take the same two turns in the other order, so these never wait for the second.
        private bool TryCompare(SavedObject other, ref bool areEqual)
        {
            using var own = new ReadingTurn(this);
            if (!Turn.TryTake(other))
            {
                return false;
            }
            using var theirs = new ReadingTurn(other, isTaken: true);
            fixed (ulong* first = own, second = theirs)
            {
                areEqual = AreEqual(first, second);
            }
            return true;
        }

        private bool TryCopyMemoryFrom(SavedObject source)
        {
            using var own = new Turn(this);
            if (!Turn.TryTake(source))
            {
                return false;
            }
            using var other = new ReadingTurn(source, isTaken: true);
            if (Memory.Length == source.Memory.Length)
            {
                source.Memory.AsSpan().CopyTo(Memory);
            }
            else
            {
                Memory = Handle.Copy<ulong>(source.Memory);
            }
            return true;
        }
    }
}
