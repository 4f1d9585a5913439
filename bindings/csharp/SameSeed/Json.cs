// System.Text.Json is not part of .NET Standard.
#if NET8_0_OR_GREATER
using System;
using System.Text.Json;
using System.Text.Json.Serialization;

namespace SameSeed
{
    [JsonConverter(typeof(RngJsonConverter))]
    public sealed partial class Rng
    {
    }

    [JsonConverter(typeof(BagJsonConverter))]
    public sealed partial class Bag
    {
    }

    /// <summary>Writes a generator as its token. The serializer finds it unaided.</summary>
    public sealed class RngJsonConverter : JsonConverter<Rng>
    {
        /// <inheritdoc/>
        public override Rng Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options) =>
            JsonToken.Restore(reader.GetString()!, Rng.Restore);

        /// <inheritdoc/>
        public override void Write(Utf8JsonWriter writer, Rng value, JsonSerializerOptions options) => writer.WriteStringValue(value.Token());
    }

    /// <summary>Writes a bag as its token. The serializer finds it unaided.</summary>
    public sealed class BagJsonConverter : JsonConverter<Bag>
    {
        /// <inheritdoc/>
        public override Bag Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options) =>
            JsonToken.Restore(reader.GetString()!, Bag.Restore);

        /// <inheritdoc/>
        public override void Write(Utf8JsonWriter writer, Bag value, JsonSerializerOptions options) => writer.WriteStringValue(value.Token());
    }

    internal static class JsonToken
    {
        // Callers of the serializer expect a bad file to throw JsonException.
        public static T Restore<T>(string token, Func<string, T> restore)
        {
            try
            {
                return restore(token);
            }
            catch (ArgumentException cause)
            {
                throw new JsonException(cause.Message, cause);
            }
        }
    }
}
#endif
