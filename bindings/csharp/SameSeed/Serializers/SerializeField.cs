// Unity stores only fields that can be written, which those behind `{ get; init; }` cannot. So plain data
// declares its own and marks them. Outside Unity, this stands in for the mark, and leaves no trace.
#if !UNITY_5_3_OR_NEWER
using System;
using System.Diagnostics;

namespace UnityEngine
{
    [AttributeUsage(AttributeTargets.Field)]
    [Conditional("UNITY_5_3_OR_NEWER")]
    internal sealed class SerializeFieldAttribute : Attribute
    {
    }
}
#endif
