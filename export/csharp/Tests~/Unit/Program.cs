using System;
using System.Globalization;
using System.Linq;
using System.Reflection;

namespace Arkadia.Unit
{
    /// <summary>Runs every public method of the classes named *Tests.</summary>
    internal static class Program
    {
        /// <summary>The folder of tests/projects/format-1-properties, exported with everything.</summary>
        public static string Exported { get; private set; }

        /// <summary>The folder tests/projects/bundle-1.</summary>
        public static string Released { get; private set; }

        private static int Main(string[] arguments)
        {
            Exported = arguments[0];
            Released = arguments[1];

            // Whatever depends on the culture goes wrong in this one.
            var culture = (CultureInfo)new CultureInfo("tr-TR").Clone();
            culture.NumberFormat.NegativeSign = "\u2212";
            CultureInfo.DefaultThreadCurrentCulture = CultureInfo.CurrentCulture = culture;

            MethodInfo[] tests = typeof(Program).Assembly.GetTypes()
                .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
                .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
                .ToArray();
            int failed = tests.Count(Fails);
            Console.WriteLine($"{tests.Length - failed} passed, {failed} failed");
            return failed == 0 ? 0 : 1;
        }

        private static bool Fails(MethodInfo test)
        {
            try
            {
                test.Invoke(null, null);
                return false;
            }
            catch (TargetInvocationException failure)
            {
                Console.WriteLine($"FAIL {test.DeclaringType.Name}.{test.Name}: {failure.InnerException}");
                return true;
            }
        }
    }
}
