using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Security.Cryptography;
using System.Threading.Tasks;

namespace Arkadia
{
    /// <summary>A bundle's manifest, and its other files checked against that, wherever they come from.</summary>
    internal sealed class BundleFiles
    {
        private const string ManifestPath = "manifest.json";
        private const int MaxBytes = 256 << 20;
        private const int FetchesAtOnce = 8;

        private readonly Dictionary<string, byte[]> fetched = new Dictionary<string, byte[]>();
        private string folder;
        private Func<string, byte[]> read;
        private Func<string, Task<byte[]>> fetch;

        private BundleFiles()
        {
        }

        public Manifest Manifest { get; private set; }

        public static BundleFiles In(string folder)
        {
            if (File.Exists(folder))
            {
                throw new InputException("is a file; give the bundle's folder, and unpack a zip first", folder);
            }

            var files = new BundleFiles { folder = folder };
            files.read = files.ReadFromFolder;
            return files.WithManifest(files.ReadUnchecked(ManifestPath));
        }

        public static BundleFiles From(Func<string, byte[]> read)
        {
            var files = new BundleFiles { read = read };
            return files.WithManifest(files.ReadUnchecked(ManifestPath));
        }

        // Nothing here leaves the caller's synchronisation context, because an engine's loader may need its main thread.
        public static async Task<BundleFiles> FetchedFrom(Func<string, Task<byte[]>> fetch)
        {
            var files = new BundleFiles { fetch = fetch };
            Manifest manifest = files.WithManifest(await files.FetchUnchecked(ManifestPath)).Manifest;
            string[] paths = manifest.Boards.Values
                .SelectMany(board => new[] { board.SceneFile, board.DemonstrationFile })
                .Where(path => path != null && manifest.Files.ContainsKey(path))
                .Concat(manifest.Boards.Values.Select(board => board.File))
                .Concat(manifest.Languages.Select(TextPath))
                .Distinct()
                .ToArray();
            for (int first = 0; first < paths.Length; first += FetchesAtOnce)
            {
                byte[][] contents = await Task.WhenAll(paths.Skip(first).Take(FetchesAtOnce).Select(files.ReadAsync));
                for (int i = 0; i < contents.Length; i++)
                {
                    files.fetched[paths[first + i]] = contents[i];
                }
            }

            return files;
        }

        public static string TextPath(string language) => "text/" + language + ".json";

        public JsonField ReadJson(string path)
        {
            byte[] content;
            return JsonParser.Parse(fetched.TryGetValue(path, out content) ? content : Read(path), Shown(path));
        }

        public byte[] Read(string path)
        {
            string hash = HashOf(path);
            if (read == null)
            {
                throw new InvalidOperationException("This bundle was opened with OpenAsync, so use ReadFileAsync.");
            }

            return Checked(path, hash, ReadUnchecked(path));
        }

        public async Task<byte[]> ReadAsync(string path)
        {
            string hash = HashOf(path);
            return Checked(path, hash, fetch == null ? ReadUnchecked(path) : await FetchUnchecked(path));
        }

        private static string Sha256(byte[] content)
        {
            // SHA256.Create() may find its class by reflection, which code stripping defeats.
            using (var algorithm = new SHA256Managed())
            {
                return BitConverter.ToString(algorithm.ComputeHash(content)).Replace("-", "").ToLowerInvariant();
            }
        }

        private static byte[] WithUnixLineEnds(byte[] content) =>
            content.Where((unit, i) => unit != '\r' || i + 1 == content.Length || content[i + 1] != '\n').ToArray();

        private static bool IsFromTheSource(Exception error) => !(error is InputException || error is OperationCanceledException);

        private BundleFiles WithManifest(byte[] content)
        {
            Manifest = ManifestFormat.Read(JsonParser.Parse(content, Shown(ManifestPath)));
            return this;
        }

        private string Shown(string path) =>
            string.IsNullOrEmpty(folder) ? path : folder.TrimEnd('/', Path.DirectorySeparatorChar) + "/" + path;

        private string HashOf(string path)
        {
            string hash;
            return Manifest.Files.TryGetValue(path ?? throw new ArgumentNullException(nameof(path)), out hash)
                ? hash
                : throw new InputException(JsonWriter.Write(path) + " is not a file of the bundle", Shown(ManifestPath));
        }

        private byte[] Checked(string path, string hash, byte[] content)
        {
            if (Sha256(content) == hash)
            {
                return content;
            }

            string cause = Sha256(WithUnixLineEnds(content)) == hash
                ? "its line ends became CRLF, as git does on Windows; mark the bundle -text in .gitattributes"
                : "it was changed, or is from another export";
            throw new InputException("does not match its SHA-256 in the manifest: " + cause, Shown(path));
        }

        private byte[] ReadUnchecked(string path)
        {
            try
            {
                return read(path) ?? throw new FileNotFoundException();
            }
            catch (Exception error) when (IsFromTheSource(error))
            {
                throw InputFile.Unreadable(Shown(path), error);
            }
        }

        private async Task<byte[]> FetchUnchecked(string path)
        {
            try
            {
                return await fetch(path) ?? throw new FileNotFoundException();
            }
            catch (Exception error) when (IsFromTheSource(error))
            {
                throw InputFile.Unreadable(path, error);
            }
        }

        private byte[] ReadFromFolder(string path)
        {
            // .NET Standard 2.0 can't tell where a link leads, so none is followed.
            for (string part = path; part.Length > 0; part = part.Substring(0, Math.Max(part.LastIndexOf('/'), 0)))
            {
                if ((File.GetAttributes(Shown(part)) & FileAttributes.ReparsePoint) != 0)
                {
                    throw new InputException("is a link, which may leave the bundle", Shown(part));
                }
            }

            return InputFile.Read(Shown(path), MaxBytes);
        }
    }
}
