using System;
using System.Linq;

namespace Arkadia.Tests
{
    /// <summary>Does what the example game does. Given BUNDLE REPLAY, it prints the total and each touched gain.</summary>
    internal static class Program
    {
        private static void Main(string[] arguments)
        {
            var bundle = Bundle.Open(arguments[0]);
            var replay = ArkadiaJson.LoadReplay(arguments[1]);
            var explanation = bundle.GetScorer(replay.LevelId).Explain(replay);
            Console.WriteLine(explanation.Verdict.Total);
            foreach (var item in bundle.GetLevel(replay.LevelId).Items)
            {
                if (explanation.Touched.Any(touch => touch.Id == item.Id && touch.Effect == TouchEffect.Gain))
                {
                    var sparkle = item.Properties.GetColor("sparkle")?.ToString() ?? "none";
                    var sound = bundle.ReadFile(item.Properties.GetFile("sound"));
                    Console.WriteLine($"{item.Id} {sparkle} {Convert.ToBase64String(sound)}");
                }
            }
        }
    }
}
