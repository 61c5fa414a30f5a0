using System.Collections.Generic;
using System.Text.RegularExpressions;

namespace Arkadia
{
    /// <summary>Reads a bundle's manifest.</summary>
    internal static class ManifestFormat
    {
        private static readonly Regex IdPattern = new Regex(@"^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}\z");
        private static readonly Regex HashPattern = new Regex(@"^[0-9a-f]{64}\z");

        public static Manifest Read(JsonField root)
        {
            root.Format("a bundle's manifest", "arkadia.manifest");
            root["rules"].RequireVersion1();
            root.Optional("made_from")?.Map(digest => digest.Text());
            TokenPile[] piles = root.Later("piles", both => new[] { ReadPile(both["reward"]), ReadPile(both["penalty"]) });
            return new Manifest
            {
                ReleaseName = root.Later("release_name", name => name.Text()),
                TitleKey = root["title"].Text(),
                SourceLanguage = root["source_language"].Language(),
                Languages = root["languages"].List(SharedFields.Language, fewest: 1),
                Worlds = root["worlds"].List(ReadWorld),
                StageIds = root["stages"].List(ReadId),
                Boards = root["boards"].Map(ReadEntry),
                Rewards = piles?[0],
                Penalties = piles?[1],
                Fonts = root.LaterMap("fonts", ReadFont),
                DeclaredProperties = root.Later("properties", all => all["declared"].List(ReadDeclaration)) ?? new PropertyDeclaration[0],
                PropertySchema = root.Later("properties", all => all["schema"].Text()),
                FamilyProperties = root.Later("properties", all => all["families"].Map(values => new PropertySet(values)))
                    ?? JsonField.None<PropertySet>(),
                Files = root["files"].Map((path, hash) => ReadHash(root["files"], path, hash)),
            };
        }

        private static string ReadId(JsonField id) => id.Text(IdPattern, "an id of up to 64 letters, digits, hyphens, dots or underscores");

        private static string ReadHash(JsonField files, string path, JsonField hash) =>
            SharedFields.IsPlainPath(path)
                ? hash.Text(HashPattern, "64 hexadecimal digits")
                : throw files.Refusal($"the path {JsonWriter.Write(path)} is not a plain path inside the bundle");

        private static World ReadWorld(JsonField world) => new World
        {
            Id = ReadId(world["id"]),
            Number = world["number"].Integer(0),
            NameKey = world["name"].Text(),
            LevelIds = world["levels"].List(ReadId),
            BossId = world["boss"].Value == null ? null : world["boss"].Text(),
            Properties = world.Properties(),
        };

        private static BoardEntry ReadEntry(JsonField entry) => new BoardEntry
        {
            File = entry["file"].Text(),
            SceneFile = entry.Later("scene", path => path.Text()),
            Fingerprint = entry.Later("fingerprint", digest => digest.Text()),
            BestFound = entry.Later("best_found", total => (long?)total.Whole(-Replay.MaxNumber, Replay.MaxNumber)),
            DemonstrationFile = entry.Later("demonstration", path => path.Text()),
            Pictures = ReadPictures(entry["pictures"]),
            Sizes = entry.OrEmpty("sizes").Map(ReadPictures),
            Thumbnails = ReadPictures(entry.OrEmpty("thumbnails")),
        };

        private static IReadOnlyDictionary<string, string> ReadPictures(JsonField pictures) => pictures.Map(path => path.Text());

        private static TokenPile ReadPile(JsonField pile) =>
            new TokenPile { Tokens = pile["tokens"].List(ReadToken), Back = pile.Optional("back")?.Text() };

        private static TokenKind ReadToken(JsonField token) => new TokenKind
        {
            Id = token["id"].Text(),
            Count = token["count"].Integer(1),
            NameKey = token["name"].Text(),
            RuleKey = token["rule"].Text(),
            Picture = token.Optional("picture")?.Text(),
        };

        private static BundleFont ReadFont(JsonField font) =>
            new BundleFont { Family = font["family"].Text(), Licences = font["licences"].List(path => path.Text()) };

        private static PropertyDeclaration ReadDeclaration(JsonField declared) => new PropertyDeclaration
        {
            Id = declared["id"].Text(),
            Type = declared["type"].Text(),
            AppliesTo = declared["applies_to"].List(kind => kind.Text()),
            Choices = declared.OptionalList("choices", choice => choice.Text()),
            Min = declared.Optional("min")?.Number(),
            Max = declared.Optional("max")?.Number(),
            Whole = declared.Optional("whole")?.Flag() ?? false,
            Description = declared.Optional("description")?.Text(),
        };
    }
}
