using System.Globalization;

namespace Arkadia
{
    /// <summary>An sRGB colour, not premultiplied.</summary>
    public struct Rgba
    {
        internal Rgba(byte r, byte g, byte b, byte a)
        {
            R = r;
            G = g;
            B = b;
            A = a;
        }

        /// <summary>Red.</summary>
        public byte R { get; }

        /// <summary>Green.</summary>
        public byte G { get; }

        /// <summary>Blue.</summary>
        public byte B { get; }

        /// <summary>Opacity. 255 is opaque.</summary>
        public byte A { get; }

        /// <summary>The colour as a bundle writes it: "#rrggbb", or "#rrggbbaa" if it is not opaque.</summary>
        public override string ToString() => "#" + Hex(R) + Hex(G) + Hex(B) + (A == 255 ? "" : Hex(A));

        private static string Hex(byte channel) => channel.ToString("x2", CultureInfo.InvariantCulture);
    }
}
