"""What was released stays usable. These tests import only released names, and are never loosened."""
