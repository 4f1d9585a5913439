using System;
using System.Linq;
using UnityEngine;

namespace SameSeed
{
    /// <summary>A total, and the dice that made it.</summary>
#if UNITY_5_3_OR_NEWER
    [Serializable]
#endif
    public sealed record Roll
    {
        [SerializeField] private long total;
        [SerializeField] private Die[] dice = Array.Empty<Die>();

        /// <summary>What the text adds up to.</summary>
        public long Total { get => total; init => total = value; }

        /// <summary>Each face that came up, in order.</summary>
        public Die[] Dice { get => dice; init => dice = value; }

        /// <summary>The total and the dice.</summary>
        public static implicit operator (long Total, Die[] Dice)(Roll roll) => (roll.Total, roll.Dice);

        /// <summary>Gives the total and the dice.</summary>
        public void Deconstruct(out long total, out Die[] dice) => (total, dice) = (Total, Dice);

        /// <summary>Whether the two have the same total and the same dice.</summary>
        public bool Equals(Roll? other) => other is not null && Total == other.Total && Dice.SequenceEqual(other.Dice);

        /// <inheritdoc/>
        public override int GetHashCode() => (Total, Dice.Length).GetHashCode();
    }
}
