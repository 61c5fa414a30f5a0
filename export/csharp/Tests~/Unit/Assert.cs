using System;
using System.Collections.Generic;

namespace Arkadia.Unit
{
    internal static class Assert
    {
        public static void Equal<T>(T expected, T actual)
        {
            if (!EqualityComparer<T>.Default.Equals(expected, actual))
            {
                throw new Exception($"expected <{expected}>, got <{actual}>");
            }
        }

        public static void Joined<T>(string expected, IEnumerable<T> actual) => Equal(expected, string.Join(" ", actual));

        public static T Throws<T>(Func<object> work)
            where T : Exception
        {
            try
            {
                work();
            }
            catch (T thrown)
            {
                return thrown;
            }

            throw new Exception("expected " + typeof(T).Name);
        }

        public static void Refused(string message, Func<object> work) => Equal(message, Throws<InputException>(work).Message);
    }
}
