using System;

namespace Arkadia.Batch
{
    /// <summary>Starts the command once for each LEVEL REPLAY pair in one process, and prints each exit status.</summary>
    internal static class Program
    {
        private static int Main(string[] arguments)
        {
            for (int i = 1; i < arguments.Length; i += 2)
            {
                int status = AppDomain.CurrentDomain.ExecuteAssembly(arguments[0], new[] { arguments[i], arguments[i + 1] });
                Console.WriteLine("status " + status);
            }

            return 0;
        }
    }
}
