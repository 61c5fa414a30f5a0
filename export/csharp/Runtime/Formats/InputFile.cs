using System;
using System.IO;
using static System.FormattableString;

namespace Arkadia
{
    /// <summary>Reads files of a limited size, and turns the system's failures into refusals.</summary>
    internal static class InputFile
    {
        public static byte[] Read(string path, int maxBytes)
        {
            try
            {
                using (FileStream stream = File.OpenRead(path ?? throw new ArgumentNullException(nameof(path))))
                {
                    // A pipe does not tell its length, so count what comes.
                    var content = new MemoryStream();
                    var block = new byte[16384];
                    for (int count; (count = stream.Read(block, 0, block.Length)) > 0;)
                    {
                        if (content.Length + count > maxBytes)
                        {
                            throw TooLarge(path, maxBytes);
                        }

                        content.Write(block, 0, count);
                    }

                    return content.ToArray();
                }
            }
            catch (Exception error) when (path != null && IsFailure(error))
            {
                throw Directory.Exists(path) ? new InputException("can't be read: is a directory", path) : Unreadable(path, error);
            }
        }

        public static InputException Unreadable(string file, Exception error)
        {
            bool missing = error is FileNotFoundException || error is DirectoryNotFoundException;
            return new InputException("can't be read: " + (missing ? "no such file or directory" : error.Message), file, null, error);
        }

        public static InputException TooLarge(string file, int maxBytes) =>
            new InputException(Invariant($"is larger than the limit of {maxBytes >> 20} MiB"), file);

        // The last two are how Windows refuses a malformed path.
        private static bool IsFailure(Exception error) =>
            error is IOException || error is UnauthorizedAccessException || error is ArgumentException || error is NotSupportedException;
    }
}
