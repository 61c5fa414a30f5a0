using System;
using System.Globalization;
using System.Numerics;

namespace Arkadia
{
    /// <summary>
    /// Converts between decimal text and doubles. Older runtimes' double.Parse can be one bit off and throws on
    /// overflow, and one bit can change a verdict.
    /// </summary>
    internal static class JsonNumber
    {
        // No halfway point between two doubles has more significant digits than this.
        private const int DecidingDigits = 768;
        private const int ExactDigits = 15;
        private const int DigitsInALong = 18;
        private const int FivesInALong = 27;
        private const int MantissaBits = 52;
        private const int LowestExponent = -1074;
        private const long InfinityBits = 0x7FF0000000000000;

        private static readonly double[] ExactPowers =
        {
            1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11,
            1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22,
        };

        /// <summary>The double nearest to a well-formed JSON number, and on a tie the even one.</summary>
        public static double Parse(string text, int start, int end)
        {
            bool negative = text[start] == '-';
            int first = negative ? start + 1 : start;
            int at = first, digits = 0;
            long leading = 0, exponent = 0;
            bool inFraction = false;
            for (; at < end && text[at] != 'e' && text[at] != 'E'; at++)
            {
                if (text[at] == '.')
                {
                    inFraction = true;
                    continue;
                }

                exponent -= inFraction ? 1 : 0;
                if ((digits > 0 || text[at] != '0') && ++digits <= DigitsInALong)
                {
                    leading = (leading * 10) + (text[at] - '0');
                }
            }

            exponent += at < end ? WrittenExponent(text, at + 1, end) : 0;
            double size;
            if (digits == 0 || digits + exponent < -324)
            {
                size = 0;
            }
            else if (digits + exponent > 309)
            {
                size = double.PositiveInfinity;
            }
            else if (digits <= ExactDigits && Math.Abs(exponent) < ExactPowers.Length)
            {
                // Both operands are exact, so there is only one rounding.
                size = exponent < 0 ? leading / ExactPowers[-exponent] : leading * ExactPowers[exponent];
            }
            else if (digits <= DigitsInALong && exponent <= 0 && -exponent <= FivesInALong)
            {
                size = Divided((ulong)leading, (int)-exponent);
            }
            else
            {
                size = Nearest(text.Substring(first, at - first).Replace(".", "").TrimStart('0'), (int)exponent);
            }

            return negative ? -size : size;
        }

        /// <summary>Short text that <see cref="Parse"/> turns into the same finite double.</summary>
        public static string Format(double number)
        {
            string text = number.ToString("G15", CultureInfo.InvariantCulture);
            return Parse(text, 0, text.Length) == number ? text : number.ToString("G17", CultureInfo.InvariantCulture);
        }

        private static long WrittenExponent(string text, int start, int end)
        {
            long size = 0;
            for (int at = text[start] == '-' || text[start] == '+' ? start + 1 : start; at < end; at++)
            {
                size = Math.Min((size * 10) + (text[at] - '0'), int.MaxValue);
            }

            return text[start] == '-' ? -size : size;
        }

        /// <summary>Long division, for the 16 or 17 digits that programs print. BigInteger is many times slower.</summary>
        private static double Divided(ulong digits, int places)
        {
            ulong divisor = 1;
            for (int i = 0; i < places; i++)
            {
                divisor *= 5;
            }

            ulong quotient = digits / divisor, rest = digits % divisor;
            long scale = -places;

            // Two bits beyond the mantissa, of which the last says whether anything is left, make the cast round rightly.
            for (; quotient < 4UL << MantissaBits; scale--)
            {
                rest *= 2;
                ulong bit = rest >= divisor ? 1UL : 0UL;
                quotient = (quotient * 2) + bit;
                rest -= bit * divisor;
            }

            double rounded = (long)(rest == 0 ? quotient : quotient | 1);
            return BitConverter.Int64BitsToDouble(BitConverter.DoubleToInt64Bits(rounded) + (scale << MantissaBits));
        }

        private static double Nearest(string digits, int exponent)
        {
            if (digits.Length > DecidingDigits)
            {
                // The rest can only break a tie, and one digit does that as well.
                bool more = digits.TrimEnd('0').Length > DecidingDigits;
                exponent += digits.Length - DecidingDigits - 1;
                digits = digits.Substring(0, DecidingDigits) + (more ? "1" : "0");
            }

            BigInteger top = BigInteger.Parse(digits, CultureInfo.InvariantCulture) * BigInteger.Pow(10, Math.Max(exponent, 0));
            BigInteger bottom = BigInteger.Pow(10, Math.Max(-exponent, 0));

            // The guess is never too high, and rises until the quotient fits the mantissa.
            int guess = (int)Math.Floor(BigInteger.Log(top, 2) - BigInteger.Log(bottom, 2) - 1e-6) - MantissaBits;
            for (int scale = Math.Max(guess, LowestExponent); ; scale++)
            {
                BigInteger divisor = bottom << Math.Max(scale, 0);
                BigInteger rest;
                long mantissa = (long)BigInteger.DivRem(top << Math.Max(-scale, 0), divisor, out rest);
                if (mantissa < 2L << MantissaBits)
                {
                    int half = (rest * 2).CompareTo(divisor);
                    mantissa += half > 0 || (half == 0 && mantissa % 2 == 1) ? 1 : 0;

                    // The mantissa's leading bit carries into the exponent.
                    ulong bits = ((ulong)(scale - LowestExponent) << MantissaBits) + (ulong)mantissa;
                    return BitConverter.Int64BitsToDouble((long)Math.Min(bits, InfinityBits));
                }
            }
        }
    }
}
