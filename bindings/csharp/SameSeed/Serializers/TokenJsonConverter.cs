// System.Text.Json is not part of .NET Standard.
#if NET8_0_OR_GREATER
using System;
using System.Linq;
using System.Text.Json;
using System.Text.Json.Serialization;

namespace SameSeed
{
    /// <summary>
    /// Writes an object as its token. An object with no token is an error. The serializer finds this converter by
    /// itself.
    /// </summary>
    public sealed class TokenJsonConverter : JsonConverter<object>
    {
        /// <inheritdoc/>
        public override bool CanConvert(Type typeToConvert) =>
            typeToConvert.GetCustomAttributes(inherit: false).Any(mark => (mark as JsonConverterAttribute)?.ConverterType == GetType());

        /// <inheritdoc/>
        public override object Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options)
        {
            Func<string, object> restore = Tokens.Restorer(Nullable.GetUnderlyingType(typeToConvert) ?? typeToConvert);
            // Older saves hold a SameSeedRandom as {"Rng": token}.
            string? token = typeToConvert == typeof(SameSeedRandom) && reader.TokenType == JsonTokenType.StartObject
                ? JsonElement.ParseValue(ref reader).EnumerateObject().Single().Value.GetString()
                : reader.GetString();
            try
            {
                return restore(token!);
            }
            catch (ArgumentException cause)
            {
                // Callers of the serializer expect a bad file to throw JsonException.
                throw new JsonException(cause.Message, cause);
            }
        }

        /// <inheritdoc/>
        public override void Write(Utf8JsonWriter writer, object value, JsonSerializerOptions options) => writer.WriteStringValue(Tokens.Of(value));
    }

    // The serializer does not look at a base class's attribute, so each type needs its own. Generated classes have theirs.
    [JsonConverter(typeof(TokenJsonConverter))] public partial class FlatObject { }
    [JsonConverter(typeof(TokenJsonConverter))] public partial class SavedObject { }
    [JsonConverter(typeof(TokenJsonConverter))] public partial class RngBase { }
    [JsonConverter(typeof(TokenJsonConverter))] public partial class SameSeedRandom { }
    [JsonConverter(typeof(TokenJsonConverter))] public partial struct Weights { }
    [JsonConverter(typeof(TokenJsonConverter))] public partial struct DeriveKey { }
}
#endif
