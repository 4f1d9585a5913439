using System;
using UnityEngine;

namespace SameSeed
{
    /// <summary>A face that came up.</summary>
#if UNITY_5_3_OR_NEWER
    [Serializable]
#endif
    public sealed record Die
    {
        [SerializeField] private int sides, face;
        [SerializeField] private bool counted;

        /// <summary>Its number of sides, or 0 for a Fudge die.</summary>
        public int Sides { get => sides; init => sides = value; }

        /// <summary>What it shows.</summary>
        public int Face { get => face; init => face = value; }

        /// <summary>False if it was rerolled or dropped, or if the dice count successes and it is not one.</summary>
        public bool Counted { get => counted; init => counted = value; }

        internal static unsafe Die[] Take(Native.sameseed_list* list) => Array.ConvertAll(
            Handle.Take<Native.sameseed_die>(list),
            die => new Die { Sides = (int)die.sides, Face = die.face, Counted = die.counted != 0 });
    }
}
