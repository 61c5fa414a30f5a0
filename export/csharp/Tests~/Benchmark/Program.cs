using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;

namespace Arkadia.Benchmark
{
    /// <summary>
    /// Takes WARM-UP-SECONDS ROUNDS FOLDER..., where a folder holds level.json and replays, and prints what each call
    /// of the scorer took: its name, milliseconds by the clock and of processor time, and bytes allocated.
    /// </summary>
    internal static class Program
    {
        private static readonly Process Self = Process.GetCurrentProcess();

        private static void Main(string[] arguments)
        {
            var calls = new List<KeyValuePair<string, Func<object>>>();
            foreach (string folder in arguments.Skip(2))
            {
                Board board = ArkadiaJson.LoadBoard(Path.Combine(folder, "level.json"));
                var scorer = new Scorer(board);
                calls.Add(new KeyValuePair<string, Func<object>>("Prepare", () => new Scorer(board)));
                foreach (Replay replay in Directory.GetFiles(folder, "replay-*.json").Select(ArkadiaJson.LoadReplay))
                {
                    calls.Add(new KeyValuePair<string, Func<object>>("Score", () => scorer.Score(replay)));
                    calls.Add(new KeyValuePair<string, Func<object>>("Explain", () => scorer.Explain(replay)));
                }
            }

            // No call follows another on the same screen, which would find it in the processor's caches.
            calls = calls.OrderBy(call => call.Key).ToList();
            double warmUp = double.Parse(arguments[0], CultureInfo.InvariantCulture);
            for (Stopwatch clock = Stopwatch.StartNew(); clock.Elapsed.TotalSeconds < warmUp;)
            {
                calls.ForEach(call => call.Value());
            }

            var lines = new List<string>();
            for (int round = int.Parse(arguments[1], CultureInfo.InvariantCulture); round > 0; round--)
            {
                lines.AddRange(calls.Select(call => Measure(call.Key, call.Value)));
            }

            Console.WriteLine(string.Join("\n", lines));
        }

        private static string Measure(string name, Func<object> call)
        {
            TimeSpan processor = Self.TotalProcessorTime;
            long bytes = GC.GetAllocatedBytesForCurrentThread(), start = Stopwatch.GetTimestamp();
            call();
            double milliseconds = (Stopwatch.GetTimestamp() - start) * 1000.0 / Stopwatch.Frequency;
            bytes = GC.GetAllocatedBytesForCurrentThread() - bytes;
            processor = Self.TotalProcessorTime - processor;
            return FormattableString.Invariant($"{name} {milliseconds} {processor.TotalMilliseconds} {bytes}");
        }
    }
}
