// The SDK's compiler runs only on .NET.
#if NET8_0_OR_GREATER
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

namespace SameSeed.Tests;

/// <summary>Compiles each call that changes an <see cref="RngValue"/>, on each way to hold one.</summary>
internal static class LostDrawTests
{
    private const string Start = """
        using System; using System.Collections.Generic; using SameSeed;
        struct Monster { public RngValue Rng; }
        class Game
        {
            RngValue field; readonly RngValue readonlyField; readonly Monster readonlyMonster; RngValue? optional;
            RngValue Property { get; set; }
            RngValue[] array; Monster[] monsters; List<RngValue> list; List<Monster> monsterList; Saved<RngValue> saved;
            class Saved<T> { T value; public ref T Value => ref value; }
            void Play(ref RngValue byRef, in RngValue byIn, RngValue local)
            {
                foreach (RngValue each in array) foreach (Monster monster in monsters) foreach (ref RngValue eachRef in array.AsSpan())
                {
        """;

    public static void ADrawFromAVariableCompiles()
    {
        string[] variables = ["field", "local", "byRef", "eachRef", "array[0]", "monsters[0].Rng", "saved.Value"];
        Check.Same([], Errors([.. variables.SelectMany(Draws)]).Select(error => $"{error.Statement} {error.Id}"));
        Check.True(Draws("field").Count() > 50, "the draws are found");
    }

    public static void ADrawFromACopyDoesNot()
    {
        (string Copy, string Error)[] copies =
        [
            ("readonlyField", "CS0192"),
            ("readonlyMonster.Rng", "CS1649"),
            ("Property", "CS0206"),
            ("optional.Value", "CS0206"),
            ("list[0]", "CS0206"),
            ("monsterList[0].Rng", "CS1612"),
            ("each", "CS1657"),
            ("monster.Rng", "CS1655"),
            ("byIn", "CS8329"),
            ("field.Derive(1)", "CS1510"),
        ];
        var expected = copies.SelectMany(it => Draws(it.Copy).Select(draw => (Statement: draw, Id: it.Error))).ToArray();
        Check.Same([], expected.Except(Errors([.. expected.Select(it => it.Statement)])));
        Check.Same([("optional?.U32();", "CS1510")], Errors(["optional?.U32();"]));
    }

    public static void ACopyCanStillBeRead() =>
        Check.Same([], Errors(["_ = (readonlyField.Derive(1), Property.At(1, 2), list[0].Token(), each.Position, byIn.Fingerprint(), new Noise(Property, 1));"]));

    private static IEnumerable<string> Draws(string holder) => typeof(RngValue).Assembly.GetExportedTypes()
        .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly))
        .Where(method => method.GetParameters().Any(IsChanged)
            || (method.DeclaringType == typeof(RngValue) && !method.IsStatic && !method.IsDefined(typeof(IsReadOnlyAttribute))))
        .Select(method => Call(method, holder));

    private static bool IsChanged(ParameterInfo parameter) => parameter.ParameterType == typeof(RngValue).MakeByRefType() && !parameter.IsIn;

    private static string Call(MethodInfo method, string holder)
    {
        bool isExtension = method.IsDefined(typeof(ExtensionAttribute));
        string receiver = isExtension || method.DeclaringType == typeof(RngValue) ? holder : $"default({Spelled(method.DeclaringType!)})";
        IEnumerable<string> arguments = method.GetParameters().Skip(isExtension ? 1 : 0).Where(parameter => !parameter.IsOptional)
            .Select(parameter => IsChanged(parameter) ? $"ref {holder}" : $"default({Spelled(parameter.ParameterType)})");
        return $"{receiver}.{method.Name}({string.Join(", ", arguments)});";
    }

    private static string Spelled(Type type) => type.IsGenericParameter ? "int"
        : type.IsGenericType ? $"{type.Name.Split('`')[0]}<{Spelled(type.GenericTypeArguments.Single())}>"
        : type.Name;

    private static IEnumerable<(string Statement, string Id)> Errors(string[] statements)
    {
        string[] lines = [.. Start.Split('\n'), .. statements, "} } }"];
        string[] assemblies = ((string)AppContext.GetData("TRUSTED_PLATFORM_ASSEMBLIES")!).Split(Path.PathSeparator);
        var compilation = CSharpCompilation.Create(
            "Game",
            [CSharpSyntaxTree.ParseText(string.Join('\n', lines), new CSharpParseOptions(LanguageVersion.CSharp9))],
            assemblies.Select(path => MetadataReference.CreateFromFile(path)),
            new CSharpCompilationOptions(OutputKind.DynamicallyLinkedLibrary));
        return compilation.GetDiagnostics().Where(it => it.Severity == DiagnosticSeverity.Error)
            .Select(error => (lines[error.Location.GetLineSpan().StartLinePosition.Line], error.Id));
    }
}
#endif
