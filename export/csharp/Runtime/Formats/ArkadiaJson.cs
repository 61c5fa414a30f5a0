using System;

namespace Arkadia
{
    /// <summary>Reads and writes single files, with no bundle. Input that can't be used throws <see cref="InputException"/>.</summary>
    public static class ArkadiaJson
    {
        /// <summary>Reads the file of an exported level or stage.</summary>
        public static Board LoadBoard(string path) => BoardFormat.Read(Load(path));

        /// <summary>Reads an exported level or stage. Refusals name <paramref name="file"/>.</summary>
        public static Board ParseBoard(string json, string file = null) => BoardFormat.Read(JsonParser.Parse(json, file));

        /// <summary>Reads the file of a replay.</summary>
        public static Replay LoadReplay(string path) => ReplayFormat.Read(Load(path));

        /// <summary>Reads a replay. Refusals name <paramref name="file"/>.</summary>
        public static Replay ParseReplay(string json, string file = null) => ReplayFormat.Read(JsonParser.Parse(json, file));

        /// <summary>Writes a replay that every engine reads back to the same doubles.</summary>
        /// <param name="replay">The play.</param>
        /// <param name="recordedOn">The board's fingerprint; by default the one that the replay was read with.</param>
        /// <param name="expect">The verdict that <c>arkadia replay</c> should hold it to, if any.</param>
        public static string Write(Replay replay, string recordedOn = null, Verdict expect = null) =>
            ReplayFormat.Write(replay ?? throw new ArgumentNullException(nameof(replay)), recordedOn ?? replay.RecordedOn, expect);

        /// <summary>Writes a verdict on one line, as <c>arkadia score --json</c> does.</summary>
        public static string Write(Verdict verdict) =>
            JsonWriter.Write(VerdictFormat.Figures(verdict ?? throw new ArgumentNullException(nameof(verdict))));

        /// <summary>Writes a verdict with its sum and reasons, as <c>arkadia score --json --reasons</c> does.</summary>
        public static string Write(Explanation explanation) =>
            JsonWriter.Write(VerdictFormat.WithReasons(explanation ?? throw new ArgumentNullException(nameof(explanation))));

        private static JsonField Load(string path) => JsonParser.Parse(InputFile.Read(path, JsonParser.MaxBytes), path);
    }
}
