using System;
using System.IO;
using System.Linq;
using System.Text;

namespace Arkadia.Score
{
    /// <summary>Does what <c>arkadia score --json</c> does, through the library's public API.</summary>
    internal static class Program
    {
        private const int Unusable = 2;
        private const string Usage = "usage: ./run csharp [--reasons] LEVEL.json REPLAY...";

        // UTF-8 and \n, whatever the system's habits.
        private static readonly TextWriter Output = Open(Console.OpenStandardOutput());
        private static readonly TextWriter Errors = Open(Console.OpenStandardError());

        private static int Main(string[] arguments)
        {
            string[] options = arguments.TakeWhile(word => word != "--").Where(word => word.Length > 1 && word[0] == '-').ToArray();
            var files = arguments.ToList();
            foreach (string option in options.Concat(new[] { "--" }))
            {
                files.Remove(option);
            }

            if (options.Contains("-h") || options.Contains("--help"))
            {
                Output.WriteLine(Usage + "\n\nScores replays on an exported level or stage, and prints a verdict a line.");
                return 0;
            }

            string unknown = options.FirstOrDefault(option => option != "--json" && option != "--reasons");
            if (unknown != null || files.Count < 2)
            {
                return Refuse((unknown == null ? "a level and at least one replay are needed" : "unknown option " + unknown) + "\n" + Usage);
            }

            try
            {
                var scorer = new Scorer(ArkadiaJson.LoadBoard(files[0]));
                return files.Skip(1).Max(file => Score(scorer, file, options.Contains("--reasons")));
            }
            catch (InputException refusal)
            {
                return Refuse(refusal.Message);
            }
            catch (IOException failure)
            {
                return Refuse("the verdicts can't be written: " + failure.Message);
            }
        }

        private static int Score(Scorer scorer, string file, bool reasons)
        {
            try
            {
                Replay replay = ArkadiaJson.LoadReplay(file);
                Output.WriteLine(reasons ? ArkadiaJson.Write(scorer.Explain(replay)) : ArkadiaJson.Write(scorer.Score(replay)));
                if (replay.LevelId != scorer.Board.Id)
                {
                    Errors.WriteLine($"warning: {file} was recorded on {replay.LevelId}, not on {scorer.Board.Id}");
                }

                return 0;
            }
            catch (InputException refusal)
            {
                return Refuse(refusal.Message);
            }
        }

        private static int Refuse(string message)
        {
            Errors.WriteLine("arkadia: " + message);
            return Unusable;
        }

        private static TextWriter Open(Stream stream) =>
            new StreamWriter(stream, new UTF8Encoding(false)) { AutoFlush = true, NewLine = "\n" };
    }
}
