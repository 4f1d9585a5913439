using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;

namespace SameSeed.Tests;

/// <summary>What Unity's serializer stores with no holder.</summary>
internal static class PlainDataTests
{
    public static void AValueInAFieldDrawsAndSaves()
    {
        var holder = new Holder<RngValue> { Value = new RngValue("monster").Derive(3) };
        holder.Value.Normal();
        Holder<RngValue> loaded = MockSerializer.Load(MockSerializer.Save(holder), new Holder<RngValue>());
        Check.Equal(holder.Value, loaded.Value);
        Check.Equal(holder.Value.U64(), loaded.Value.U64());
    }

    public static void EveryResultAndEveryRecordOfOptionsIsKept()
    {
        Type[] types = [.. typeof(Rng).Assembly.GetExportedTypes().Where(type => type.Namespace == "SameSeed" && Settable(type).Any())];
        Check.True(new[] { typeof(Roll), typeof(Point2), typeof(NoiseOptions) }.All(types.Contains), "plain data is found");
        foreach (Type type in types)
        {
            Type holderType = typeof(Holder<>).MakeGenericType(type);
            FieldInfo field = holderType.GetField(nameof(Holder<int>.Value));
            object holder = Activator.CreateInstance(holderType);
            field.SetValue(holder, Unusual(type));
            Check.Equal(Unusual(type), field.GetValue(MockSerializer.Load(MockSerializer.Save(holder), Activator.CreateInstance(holderType))));
        }
    }

    private static IEnumerable<PropertyInfo> Settable(Type type) => type.GetProperties().Where(property => property.CanWrite);

    // No part of it is a default.
    private static object Unusual(Type type)
    {
        if (type.IsPrimitive || type.IsEnum)
        {
            return type.IsEnum ? Enum.ToObject(type, 1) : Convert.ChangeType(7, type);
        }
        if (type.IsArray)
        {
            var array = Array.CreateInstance(type.GetElementType(), 1);
            array.SetValue(Unusual(type.GetElementType()), 0);
            return array;
        }
        object made = Activator.CreateInstance(type);
        Settable(type).ToList().ForEach(property => property.SetValue(made, Unusual(property.PropertyType)));
        return made;
    }

    private sealed class Holder<T> : MonoBehaviour
    {
        public T Value = default!;
    }
}
