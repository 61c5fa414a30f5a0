using System;
using System.Collections.Concurrent;
using System.Linq;
using System.Threading.Tasks;

namespace Arkadia
{
    /// <summary>
    /// An exported campaign. Each file is checked against the manifest's SHA-256, and its JSON is kept once it is read.
    /// Whatever is missing or damaged throws <see cref="InputException"/>. It is as safe across threads as its source.
    /// </summary>
    public sealed class Bundle
    {
        private readonly BundleFiles files;
        private readonly ConcurrentDictionary<string, Board> boards = new ConcurrentDictionary<string, Board>();
        private readonly ConcurrentDictionary<string, Scorer> scorers = new ConcurrentDictionary<string, Scorer>();
        private readonly ConcurrentDictionary<string, BoardScene> scenes = new ConcurrentDictionary<string, BoardScene>();
        private readonly ConcurrentDictionary<string, LocalizedText> texts = new ConcurrentDictionary<string, LocalizedText>();

        private Bundle(BundleFiles files)
        {
            this.files = files;
        }

        /// <summary>What the bundle holds.</summary>
        public Manifest Manifest => files.Manifest;

        /// <summary>Opens the bundle in a folder. Only the manifest is read at once.</summary>
        public static Bundle Open(string folder) =>
            new Bundle(BundleFiles.In(folder ?? throw new ArgumentNullException(nameof(folder))));

        /// <summary>Opens a bundle through a function that gives the bytes of a path, or null if there is no such file.</summary>
        public static Bundle Open(Func<string, byte[]> read) =>
            new Bundle(BundleFiles.From(read ?? throw new ArgumentNullException(nameof(read))));

        /// <summary>
        /// Opens a bundle whose files must be awaited. Its boards, scenes, demonstrations and text are fetched now, so that
        /// no getter waits. Other files come from <see cref="ReadFileAsync"/>.
        /// </summary>
        public static async Task<Bundle> OpenAsync(Func<string, Task<byte[]>> fetch) =>
            new Bundle(await BundleFiles.FetchedFrom(fetch ?? throw new ArgumentNullException(nameof(fetch))));

        /// <summary>A level or a special stage.</summary>
        public Board GetBoard(string id) => boards.GetOrAdd(id, _ => BoardFormat.Read(files.ReadJson(Entry(id).File)));

        /// <summary>A board that is played by drawing.</summary>
        public Level GetLevel(string id) =>
            GetBoard(id) as Level ?? throw new InputException($"{JsonWriter.Write(id)} is a special stage, not a level");

        /// <summary>A special stage.</summary>
        public Stage GetStage(string id) =>
            GetBoard(id) as Stage ?? throw new InputException($"{JsonWriter.Write(id)} is a level, not a special stage");

        /// <summary>The scorer of a board. A server should name the board itself, and not trust the replay's.</summary>
        public Scorer GetScorer(string id) => scorers.GetOrAdd(id, _ => new Scorer(GetBoard(id)));

        /// <summary>A board in pieces. The bundle must have been exported with scenes.</summary>
        public BoardScene GetScene(string id)
        {
            string path = Entry(id).SceneFile
                ?? throw new InputException($"the bundle has no scene of {JsonWriter.Write(id)}; export it with --pictures layers or both");
            return scenes.GetOrAdd(id, _ => SceneFormat.Read(files.ReadJson(path)));
        }

        /// <summary>A play that reaches the board's <see cref="BoardEntry.BestFound"/>, or null if none was exported.</summary>
        public Replay GetDemonstration(string id)
        {
            string path = Entry(id).DemonstrationFile;
            return path == null ? null : ReplayFormat.Read(files.ReadJson(path));
        }

        /// <summary>The text in one of <see cref="Arkadia.Manifest.Languages"/>, by default the first.</summary>
        public LocalizedText GetText(string language = null)
        {
            language = language ?? Manifest.Languages[0];
            if (!Manifest.Languages.Contains(language))
            {
                string known = string.Join(", ", Manifest.Languages);
                throw new InputException($"the bundle has no language {JsonWriter.Write(language)}; it has {known}");
            }

            return texts.GetOrAdd(language, _ => TextFormat.Read(files.ReadJson(BundleFiles.TextPath(language))));
        }

        /// <summary>The checked bytes of any file of the bundle, such as a picture. They are not kept.</summary>
        /// <exception cref="InvalidOperationException">The bundle came from <see cref="OpenAsync"/>.</exception>
        public byte[] ReadFile(string path) => files.Read(path);

        /// <summary>The same as <see cref="ReadFile"/>, however the bundle was opened.</summary>
        public Task<byte[]> ReadFileAsync(string path) => files.ReadAsync(path);

        private BoardEntry Entry(string id)
        {
            BoardEntry entry;
            return Manifest.Boards.TryGetValue(id ?? throw new ArgumentNullException(nameof(id)), out entry)
                ? entry
                : throw new InputException($"the bundle has no level or stage {JsonWriter.Write(id)}");
        }
    }
}
