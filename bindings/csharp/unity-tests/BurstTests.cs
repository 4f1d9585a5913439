using System;
using System.Linq;
using System.Reflection;

namespace SameSeed.Tests;

internal static class BurstTests
{
    private const BindingFlags Declared = BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;

    // docs/languages/unity.md lists these. Any other member, a new one included, must keep to Burst's rules.
    private static readonly string[] ManagedOnly =
    [
        ".ctor(String)",
        ".ctor(ReadOnlySpan`1)",
        ".ctor(Rng)",
        "Restore(String)",
        "Restore(ReadOnlySpan`1)",
        "Derive(DeriveKey)",
        "Derive(DeriveKey, DeriveKey[])",
        "Derive(ReadOnlySpan`1)",
        "Pick(RngValue&, IReadOnlyList`1)",
        "Pick(RngValue&, IList`1, ValueTuple)",
        "Shuffle(RngValue&, IList`1)",
        "Weighted(RngValue&, Weights)",
        "Roll(RngValue&, String)",
        "Multinomial(RngValue&, Int64, ReadOnlySpan`1)",
        "Multinomial(RngValue&, Int64, Weights)",
        "Dirichlet(RngValue&, ReadOnlySpan`1)",
        "Serialize()",
        "Token()",
        "ToString()",
        "get_Seed()",
        "Equals(Object)",
    ];

    public static void OnlyTheListedMembersOfAValueNeedManagedCode()
    {
        var extensions = typeof(RngValueDraws).GetMethods(Declared);
        var members = typeof(RngValue).GetMembers(Declared).OfType<MethodBase>().Concat(extensions).Where(member => !member.IsDefined(typeof(ObsoleteAttribute)));
        ILookup<bool, MethodBase> isListed = members.ToLookup(member => ManagedOnly.Contains(Spelled(member)));
        Check.Same([], isListed[false].SelectMany(BurstRules.Faults));
        Check.True(isListed[false].Count() > 40, "the rest are inspected");
        // This also shows that the rules find faults, however deep.
        Check.Same(ManagedOnly.OrderBy(name => name), isListed[true].Where(member => BurstRules.Faults(member).Any()).Select(Spelled).OrderBy(name => name));
    }

    public static void OnlyTheChecksumOfTextNeedsManagedCodeInMath()
    {
        var members = typeof(SameSeedMath).GetMethods(Declared).Where(member => !member.IsDefined(typeof(ObsoleteAttribute)));
        Check.True(members.Count() > 30, "the members are inspected");
        Check.Same(["Checksum(Int64, String)"], members.Where(member => BurstRules.Faults(member).Any()).Select(Spelled));
    }

    public static void ARefusalOutsideBurstKeepsItsCause()
    {
        var value = new RngValue(1);
        Check.Throws<ArgumentException>("sd must", () => value.Normal(0, -1));
    }

    private static string Spelled(MethodBase member) => $"{member.Name}({string.Join(", ", member.GetParameters().Select(parameter => parameter.ParameterType.Name))})";
}
