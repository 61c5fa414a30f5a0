using System;
using System.IO;

namespace Arkadia.Explain
{
    /// <summary>Reads lines of "board JSON" and "replay JSON", and explains each replay on the board before it.</summary>
    internal static class Program
    {
        private static void Main()
        {
            using (var input = new StreamReader(Console.OpenStandardInput()))
            using (var output = new StreamWriter(Console.OpenStandardOutput()))
            {
                Scorer scorer = null;
                for (string line = input.ReadLine(); line != null; line = input.ReadLine())
                {
                    string[] words = line.Split(new[] { ' ' }, 2);
                    if (words[0] == "board")
                    {
                        scorer = new Scorer(ArkadiaJson.ParseBoard(words[1]));
                    }
                    else
                    {
                        output.WriteLine(ArkadiaJson.Write(scorer.Explain(ArkadiaJson.ParseReplay(words[1]))));
                    }
                }
            }
        }
    }
}
