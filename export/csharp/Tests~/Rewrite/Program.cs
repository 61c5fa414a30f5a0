using System;

namespace Arkadia.Rewrite
{
    /// <summary>Reads replays and writes them again, so that another language can compare the numbers.</summary>
    internal static class Program
    {
        private static void Main(string[] files)
        {
            foreach (string file in files)
            {
                Console.WriteLine(ArkadiaJson.Write(ArkadiaJson.LoadReplay(file)));
            }
        }
    }
}
