using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;
using Unity.Burst;

namespace SameSeed.Tests;

/// <summary>Finds what Burst's manual does not allow, in the IL of a method and of all that it calls.</summary>
internal static class BurstRules
{
    private static readonly Dictionary<short, OpCode> Codes =
        typeof(OpCodes).GetFields().Select(field => (OpCode)field.GetValue(null)).ToDictionary(code => code.Value);

    // Objects, arrays, delegates, reflection, static fields and stackalloc.
    private static readonly string[] BannedCodes =
        ["box", "unbox", "isinst", "castclass", "callvirt", "calli", "ldnull", "newarr", "ldlen", "ldelem", "stelem", "ldftn", "ldvirtftn", "ldtoken", "ldsfld", "stsfld", "localloc"];

    // The types outside the binding whose methods the manual names.
    private static readonly Type[] Known =
        [typeof(Math), typeof(IntPtr), typeof(UIntPtr), typeof(Span<>), typeof(ReadOnlySpan<>)];

    public static IEnumerable<string> Faults(MethodBase method) => Faults(method, []);

    private static IEnumerable<string> Faults(MethodBase method, HashSet<MethodBase> seen)
    {
        Type[] signature = [.. method.GetParameters().Select(parameter => parameter.ParameterType), (method as MethodInfo)?.ReturnType ?? typeof(void)];
        Type owner = method.DeclaringType;
        IEnumerable<string> FaultUnless(bool isAllowed, string fault) => isAllowed ? [] : [$"{owner.Name}.{method.Name} {fault}"];

        if (!seen.Add(method))
        {
            return [];
        }
        if (method.IsDefined(typeof(BurstDiscardAttribute)))
        {
            return FaultUnless(signature[^1] == typeof(void) && signature.All(IsAllowed), "cannot be discarded");
        }
        if (method.Attributes.HasFlag(MethodAttributes.PinvokeImpl))
        {
            return FaultUnless(signature.All(CanCross), "is an import with other than numbers and pointers to them");
        }
        if (owner.Assembly != typeof(Rng).Assembly)
        {
            return FaultUnless(IsKnown(owner) && signature.All(IsAllowed), "is not in the manual");
        }
        if (method.GetMethodBody() is not MethodBody body)
        {
            return FaultUnless(false, "is abstract or a delegate's");
        }
        Type[] types = [.. signature, .. body.LocalVariables.Select(local => local.LocalType), method.IsStatic ? typeof(void) : owner];
        List<(OpCode Code, MethodBase? Callee)> steps = WithoutLiteralThrows([.. Instructions(method)]);
        return
        [
            .. types.SelectMany(type => FaultUnless(IsAllowed(type), $"uses {type.Name}")),
            .. FaultUnless(owner.TypeInitializer is null, "has a static constructor"),
            .. FaultUnless(body.ExceptionHandlingClauses.All(clause => clause.Flags == ExceptionHandlingClauseOptions.Finally), "catches"),
            .. steps.SelectMany(step => FaultUnless(IsAllowed(step.Code), $"has {step.Code}")),
            .. steps.SelectMany(step => step.Callee is null ? [] : Faults(step.Callee, seen)),
        ];
    }

    private static bool IsAllowed(OpCode code) => code != OpCodes.Ldstr && code != OpCodes.Throw
        && !BannedCodes.Any(name => code.Name.StartsWith(name, StringComparison.Ordinal));

    // A type parameter is whatever the caller gives.
    private static bool IsAllowed(Type type) => type.IsPointer || type.IsByRef ? IsAllowed(type.GetElementType())
        : type.IsPrimitive ? type != typeof(char)
        : type == typeof(void) || type.IsGenericParameter || type.IsEnum || (IsKnown(type) ? type.GenericTypeArguments.All(IsAllowed) : IsPlainStruct(type));

    private static bool IsPlainStruct(Type type) => type.IsValueType && !type.IsAutoLayout && type.Assembly == typeof(Rng).Assembly
        && type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic).All(field => IsAllowed(field.FieldType));

    private static bool IsKnown(Type type) => Known.Contains(type.IsGenericType ? type.GetGenericTypeDefinition() : type);

    private static bool CanCross(Type type) => type.IsPointer ? CanCross(type.GetElementType())
        : type == typeof(void) || (type.IsPrimitive && type != typeof(char) && type != typeof(bool));

    private static List<(OpCode, MethodBase?)> WithoutLiteralThrows(List<(OpCode Code, MethodBase? Callee)> steps)
    {
        for (int i = steps.Count - 3; i >= 0; i--)
        {
            if (steps.Skip(i).Take(3).Select(step => step.Code).SequenceEqual([OpCodes.Ldstr, OpCodes.Newobj, OpCodes.Throw]))
            {
                steps.RemoveRange(i, 3);
            }
        }
        return steps;
    }

    private static IEnumerable<(OpCode, MethodBase?)> Instructions(MethodBase method)
    {
        byte[] il = method.GetMethodBody().GetILAsByteArray();
        Type[]? typeArguments = method.IsGenericMethod ? method.GetGenericArguments() : null;
        for (int at = 0; at < il.Length;)
        {
            OpCode code = Codes[il[at] == 0xFE ? (short)(0xFE00 | il[at + 1]) : il[at]];
            at += code.Size;
            yield return (code, code.OperandType == OperandType.InlineMethod
                ? method.Module.ResolveMethod(BitConverter.ToInt32(il, at), method.DeclaringType.GetGenericArguments(), typeArguments)
                : null);
            at += code.OperandType switch
            {
                OperandType.InlineNone => 0,
                OperandType.ShortInlineBrTarget or OperandType.ShortInlineI or OperandType.ShortInlineVar => 1,
                OperandType.InlineVar => 2,
                OperandType.InlineI8 or OperandType.InlineR => 8,
                OperandType.InlineSwitch => 4 + (4 * BitConverter.ToInt32(il, at)),
                _ => 4,
            };
        }
    }
}
