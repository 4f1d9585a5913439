using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.Serialization;
using System.Xml;
using System.Xml.Serialization;
using Newtonsoft.Json;
#if NET8_0_OR_GREATER
using Stj = System.Text.Json;
#endif

namespace SameSeed.Tests;

/// <summary>Under each serializer, every public object comes back equal or is refused.</summary>
internal static partial class SerializerTests
{
    /// <summary>For each public type, a new object that differs for 0 and 1.</summary>
    private static IEnumerable<Func<int, object>> Makers =>
    [
        .. GoldenTests.Made.Value.ByClass.Select(Copier),
        .. Dispatch.PlainData,
        n => Used(n).AsRandom(),
        n => new RngValue(Used(n)),
        n => (Weights)new[] { 1, n },
        n => (DeriveKey)n,
        n => new Die { Sides = 6, Face = n, Counted = n == 1 },
        n => new Dice("4d6dl1").Faces(new Rng(n)),
        n => Rng.Engines()[n],
    ];

    private static IEnumerable<object> Samples => Makers.Select(make => make(1));

    public static void EveryPublicTypeHasASample() => Check.Same(
        typeof(Rng).Assembly.GetExportedTypes()
            .Where(type => !type.IsAbstract && !type.IsEnum && type.Name != "TokenJsonConverter").Select(type => type.Name).OrderBy(name => name),
        Samples.Select(sample => sample.GetType().Name).OrderBy(name => name));

    // A tuple, for one, has only fields, and System.Text.Json writes it as {}.
    public static void EveryResultIsOfOurTypesOrIsANumberOrText()
    {
        static bool IsKnown(Type type) => type.IsArray ? IsKnown(type.GetElementType()!)
            : type.Assembly == typeof(Rng).Assembly || type.IsPrimitive || type.IsGenericParameter || type == typeof(string) || type == typeof(void)
                || (type.Name is "Nullable`1" or "IReadOnlyList`1" && IsKnown(type.GenericTypeArguments[0]));
        var methods = typeof(Rng).Assembly.GetExportedTypes().Where(type => type.Name != "TokenJsonConverter")
            .SelectMany(type => type.GetMethods().Where(method => method.DeclaringType == type && method.Name != "op_Implicit"));
        Check.Same([], methods.Where(method => !IsKnown(method.ReturnType)).Select(method => method.Name));
    }

    public static void ObjectsAndRecordsOfThemAreEqualByValue()
    {
        foreach (Func<int, object> make in Makers)
        {
            Check.Equal(make(1), make(1));
            Check.Equal(make(1).GetHashCode(), make(1).GetHashCode());
            Check.Equal(Holding(make(1)), Holding(make(1)));
            Check.True(!Holding(make(1)).Equals(Holding(make(0))), $"records of different {make(1).GetType().Name}s differ");
            Check.Equal(1, Samples.Count(make(1).Equals));
        }
        Check.True(new Weighted([1, 2]) == new Weighted([2, 4]) && new Weighted([1, 2]) != new Weighted([2, 1]), "tables compare by their odds");
    }

    public static void JsonNetSavesTokensAndRefusesTheRest() => CheckJson(JsonConvert.SerializeObject, JsonConvert.DeserializeObject);

    // Json.NET fills a member's first value in place where it can, and skips properties that have no setter.
    public static void JsonNetNeverKeepsAMembersFirstValue()
    {
        foreach (Func<int, object> make in Makers)
        {
            object loaded = Holding(make(0));
            if (HasToken(make(0)) || IsPlain(make(0)))
            {
                JsonConvert.PopulateObject(JsonConvert.SerializeObject(Holding(make(1))), loaded);
                Check.Equal(Holding(make(1)), loaded);
            }
            if (!IsPlain(make(0)))
            {
                CheckRefused(make(0).GetType().Name, () => JsonConvert.PopulateObject("""{"Value":{"Position":1}}""", loaded));
            }
        }
    }

    public static void TheManualsFieldDrawsAndSaves()
    {
        CheckMonster(monster => JsonConvert.DeserializeObject<Monster>(JsonConvert.SerializeObject(monster)));
        CheckMonster(monster =>
        {
            var (xml, text) = (new XmlSerializer(typeof(Monster)), new StringWriter());
            xml.Serialize(text, monster);
            return (Monster?)xml.Deserialize(XmlReader.Create(new StringReader(text.ToString())));
        });
#if NET8_0_OR_GREATER
        CheckMonster(monster => Stj.JsonSerializer.Deserialize<Monster>(Stj.JsonSerializer.Serialize(monster)));
        CheckMonster(monster => Stj.JsonSerializer.Deserialize(Stj.JsonSerializer.Serialize(monster, GeneratedJson.Default.Monster), GeneratedJson.Default.Monster));
#endif
    }

    public static void JsonNetSaysWhyATokenIsBad()
    {
        foreach (object sample in Samples.Where(HasToken))
        {
            void Load() => JsonConvert.DeserializeObject(JsonConvert.SerializeObject(sample)[..^5] + '"', sample.GetType());
            Check.Throws<JsonSerializationException>(sample.GetType().FullName!, Load);
            CheckRefused("saved state is damaged", Load);
        }
    }

    public static void TheXmlSerializersKeepPlainDataAndValues()
    {
        foreach (object holder in Samples.Where(FitsXml).Append(default(RngValue)).Select(Holding))
        {
            var (xml, contract) = (new XmlSerializer(holder.GetType()), new DataContractSerializer(holder.GetType()));
            using MemoryStream first = new(), second = new();
            xml.Serialize(first, holder);
            contract.WriteObject(second, holder);
            first.Position = second.Position = 0;
            Check.Same([holder, holder], [xml.Deserialize(XmlReader.Create(first)), contract.ReadObject(second)]);
        }
    }

    public static void TheXmlSerializersRefuseTheRest()
    {
        foreach (object sample in Samples.Where(sample => !FitsXml(sample)))
        {
            var (name, holder) = (sample.GetType().Name, Holding(sample));
            CheckRefused(name, () => new XmlSerializer(holder.GetType()).Serialize(Stream.Null, holder));
            CheckRefused(name, () => new DataContractSerializer(holder.GetType()).WriteObject(Stream.Null, holder));
        }
    }

#if NET8_0_OR_GREATER
    public static void SystemTextJsonSavesTokensAndRefusesTheRest() =>
        CheckJson(value => Stj.JsonSerializer.Serialize(value), (json, type) => Stj.JsonSerializer.Deserialize(json, type));

    public static void GeneratedJsonCodeSavesTokens()
    {
        var game = new Game(Used(1), Dealt(1), null, new RngValue(Used(1)));
        string json = Stj.JsonSerializer.Serialize(game, GeneratedJson.Default.Game);
        Check.Equal($$"""{"Logic":"{{game.Logic.Token()}}","Pieces":"{{game.Pieces.Token()}}","Spare":null,"Value":"{{game.Logic.Token()}}"}""", json);
        Check.Equal(game, Stj.JsonSerializer.Deserialize(json, GeneratedJson.Default.Game));
    }

    public static void ARollIsWrittenInFull() => Check.Equal(
        """{"Total":3,"Dice":[{"Sides":1,"Face":1,"Counted":true}]}""", Stj.JsonSerializer.Serialize(new Dice("d1+2").Faces(new Rng(1))));

    public static void ABaseClassDoesNotHideTheToken() =>
        Check.Equal($"\"{Used(1).Token()}\"", Stj.JsonSerializer.Serialize<FlatObject>(Used(1)));

    public static void ARandomSavedAsAnObjectStillOpens() =>
        Check.Equal(Used(1).AsRandom(), Stj.JsonSerializer.Deserialize<SameSeedRandom>($$"""{"Rng":"{{Used(1).Token()}}"}"""));

    public static void BadJsonIsAJsonException()
    {
        Check.Throws<Stj.JsonException>("saved state", () => Stj.JsonSerializer.Deserialize<Rng>($"\"{new Rng(1).Token()[..^4]}\""));
        Check.Throws<Stj.JsonException>("saved state", () => Stj.JsonSerializer.Deserialize<Bag>($"\"{new Rng(1).Token()}\""));
        Check.Throws<Stj.JsonException>("SameSeed.Rng", () => Stj.JsonSerializer.Deserialize<Rng>("12345"));
        Check.Throws<Stj.JsonException>("only the engine sfc32", () => Stj.JsonSerializer.Deserialize<RngValue>($"\"{new Rng(1, "minstd").Token()}\""));
        Check.Throws<Stj.JsonException>("SameSeed.RngValue", () => Stj.JsonSerializer.Deserialize<RngValue>("null"));
    }

    private sealed record Game(Rng Logic, Bag Pieces, Rng? Spare, RngValue Value);

    [Stj.Serialization.JsonSerializable(typeof(Game))]
    [Stj.Serialization.JsonSerializable(typeof(Monster))]
    private sealed partial class GeneratedJson : Stj.Serialization.JsonSerializerContext;
#endif

    private static void CheckJson(Func<object, string> write, Func<string, Type, object?> read)
    {
        var slots = new Tuple<RngValue[], RngValue?, RngValue?>([new RngValue(1), default], new RngValue(2), null);
        Check.Equal($$"""{"Item1":["{{new Rng(1).Token()}}",""],"Item2":"{{new Rng(2).Token()}}","Item3":null}""", write(slots));
        Check.Equal(write(slots), write(read(write(slots), slots.GetType())!));
        foreach (object sample in Samples)
        {
            var (name, holder) = (sample.GetType().Name, Holding(sample));
            if (HasToken(sample))
            {
                string token = sample is RngValue value ? value.Token() : (sample as SavedObject ?? ((SameSeedRandom)sample).Rng).Token();
                Check.Equal($$"""{"Value":"{{token}}"}""", write(holder));
                Check.Equal(holder, read(write(holder), holder.GetType()));
            }
            else if (IsPlain(sample))
            {
                Check.Equal(holder, read(write(holder), holder.GetType()));
            }
            else if (sample is EngineInfo engine)
            {
                Check.True(write(holder).Contains($"\"Name\":\"{engine.Name}\""), "an engine's description is written in full");
                CheckRefused(name, () => read(write(holder), holder.GetType()));
            }
            else
            {
                CheckRefused($"{name} has no saved form", () => write(holder));
                CheckRefused(name, () => read("""{"Value":{}}""", holder.GetType()));
            }
        }
    }

    private static void CheckMonster(Func<Monster, Monster?> saveAndLoad)
    {
        var (monster, rng) = (new Monster { Rng = new RngValue(7) }, new Rng(7));
        Check.Equal(rng.U64(), monster.Rng.U64());
        Monster loaded = saveAndLoad(monster)!;
        Check.Equal((rng.U64(), rng.U64()), (loaded.Rng.U64(), loaded.Rng.U64()));
    }

    // Serializers wrap the cause in exceptions of their own.
    private static void CheckRefused(string mention, Action action)
    {
        try
        {
            action();
        }
        catch (Exception refusal)
        {
            string message = refusal.GetBaseException().Message;
            Check.True(message.Contains(mention), $"\"{message}\" mentions \"{mention}\"");
            return;
        }
        throw new CheckFailedException($"nothing about \"{mention}\" was thrown");
    }

    private static bool HasToken(object value) => value is SavedObject or SameSeedRandom or RngValue;

    private static bool FitsXml(object value) => IsPlain(value) || value is RngValue;

    private static bool IsPlain(object value) => value is Die or Roll || Dispatch.PlainData.Any(make => make(0).GetType() == value.GetType());

    private static Func<int, object> Copier(List<FlatObject> made)
    {
        FlatObject[] two = [made[0], made.First(other => other != made[0])];
        return n => two[n].GetType().GetMethod("Clone")!.Invoke(two[n], null)!;
    }

    private static Rng Used(int draws)
    {
        var rng = new Rng(-3494269252759342425);
        Enumerable.Range(0, 2 * draws).ToList().ForEach(_ => rng.U32());
        return rng;
    }

    private static Bag Dealt(int deals)
    {
        var bag = new Bag([2, 3]);
        bag.Fill(new Rng(1), new int[deals]);
        return bag;
    }

    private static object Holding(object value)
    {
        Type type = typeof(Holder<>).MakeGenericType(value.GetType());
        object holder = Activator.CreateInstance(type)!;
        type.GetProperty(nameof(Holder<object>.Value))!.SetValue(holder, value);
        return holder;
    }
}

/// <summary>Holds a value as the manual says to.</summary>
public sealed class Monster
{
#if NET8_0_OR_GREATER
    [Stj.Serialization.JsonInclude]
#endif
#pragma warning disable CA1051 // Only a field can be drawn from.
    public RngValue Rng;
#pragma warning restore CA1051
}

/// <summary>A program's own class, with a member declared as one of our types.</summary>
public sealed record Holder<T>
{
    public T? Value { get; set; }
}
