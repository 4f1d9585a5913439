// As much of Unity as the binding and the manual use, after Unity's own manual.

using System;
using System.Linq;
using System.Reflection;

namespace Unity.Burst
{
    public sealed class BurstDiscardAttribute : Attribute { }

    public sealed class BurstCompileAttribute : Attribute { }
}

namespace Unity.Collections
{
    public struct NativeArray<T> where T : unmanaged
    {
        public T this[int index] { get => throw new NotSupportedException(); set => throw new NotSupportedException(); }
    }
}

namespace Unity.Jobs
{
    public interface IJobParallelFor
    {
        void Execute(int index);
    }
}

namespace UnityEngine
{
    public sealed class SerializeField : Attribute { }

    public class MonoBehaviour { }

    public interface ISerializationCallbackReceiver
    {
        void OnBeforeSerialize();

        void OnAfterDeserialize();
    }

    /// <summary>Saves the fields that Unity's serialization rules name, as nested arrays, and silently skips the rest.</summary>
    public static class MockSerializer
    {
        public static object?[] Save(object owner)
        {
            (owner as ISerializationCallbackReceiver)?.OnBeforeSerialize();
            return Fields(owner).Select(field => Stored(field.GetValue(owner), field.FieldType)).ToArray();
        }

        public static T Load<T>(object?[] saved, T owner) where T : notnull
        {
            foreach (var (field, value) in Fields(owner).Zip(saved, (field, value) => (field, value)))
            {
                field.SetValue(owner, Loaded(value, field.GetValue(owner), field.FieldType));
            }
            (owner as ISerializationCallbackReceiver)?.OnAfterDeserialize();
            return owner;
        }

        private static FieldInfo[] Fields(object owner) => owner.GetType().GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic)
            .Where(field => field.IsPublic || field.IsDefined(typeof(SerializeField)))
            .Where(field => !field.IsInitOnly && !field.IsNotSerialized && (field.FieldType.GetElementType() ?? field.FieldType).IsSerializable)
            .ToArray();

        private static bool IsLeaf(Type type) => type.IsPrimitive || type.IsEnum || type == typeof(string);

        // Unity has no null for a class that it stores inline.
        private static object? Stored(object? value, Type type) => IsLeaf(type) ? value
            : value is Array items ? items.Cast<object>().Select(item => Stored(item, type.GetElementType())).ToArray()
            : Save(value ?? Activator.CreateInstance(type));

        private static object? Loaded(object? stored, object? before, Type type)
        {
            if (!type.IsArray)
            {
                return IsLeaf(type) ? stored : Load((object?[])stored!, before ?? Activator.CreateInstance(type));
            }
            object?[] items = ((object?[])stored!).Select(item => Loaded(item, null, type.GetElementType())).ToArray();
            var array = Array.CreateInstance(type.GetElementType(), items.Length);
            items.CopyTo(array, 0);
            return array;
        }
    }
}
