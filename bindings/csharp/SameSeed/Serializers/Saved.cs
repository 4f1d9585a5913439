#if UNITY_5_3_OR_NEWER
using System;
using UnityEngine;

namespace SameSeed
{
    /// <summary>Holds an <see cref="Rng"/>, or any other object that has a token, for Unity's serializer, which stores its token.</summary>
    [Serializable]
    public sealed class Saved<T> : ISerializationCallbackReceiver
    {
        [SerializeField] private string token = "";

        // A reload of scripts keeps private fields unless they say otherwise.
        [NonSerialized] private T? value;
        [NonSerialized] private bool isRestored;

        /// <summary>Holds null, or a value that is all zeros.</summary>
        public Saved()
        {
        }

        /// <summary>Holds this.</summary>
        public Saved(T value) => Value = value;

        /// <summary>The object, by reference, so that a draw from an <see cref="RngValue"/> changes the stored value.</summary>
        /// <remarks>A bad token throws here, not when Unity loads it. It is saved again unchanged.</remarks>
        public ref T? Value
        {
            get
            {
                if (!isRestored)
                {
                    Func<string, object> restore = Tokens.Restorer(typeof(T));
                    value = string.IsNullOrEmpty(token) ? default : (T)restore(token);
                    isRestored = true;
                }
                return ref value;
            }
        }

        void ISerializationCallbackReceiver.OnBeforeSerialize()
        {
            if (isRestored)
            {
                token = value is null ? "" : Tokens.Of(value);
            }
        }

        void ISerializationCallbackReceiver.OnAfterDeserialize() => isRestored = false;
    }
}
#endif
