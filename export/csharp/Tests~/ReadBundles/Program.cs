using System;

namespace Arkadia.ReadBundles
{
    /// <summary>Reads all the JSON of each bundle, and prints whether it was refused.</summary>
    internal static class Program
    {
        private static void Main(string[] folders)
        {
            foreach (string folder in folders)
            {
                try
                {
                    ReadAll(Bundle.Open(folder));
                    Console.WriteLine("read");
                }
                catch (InputException refusal)
                {
                    Console.WriteLine("refused: " + refusal.Message.Replace("\n", " "));
                }
            }
        }

        private static void ReadAll(Bundle bundle)
        {
            foreach (var board in bundle.Manifest.Boards)
            {
                bundle.GetScorer(board.Key);
                bundle.GetDemonstration(board.Key);
                if (board.Value.SceneFile != null)
                {
                    bundle.GetScene(board.Key);
                }
            }

            foreach (string language in bundle.Manifest.Languages)
            {
                bundle.GetText(language);
            }
        }
    }
}
