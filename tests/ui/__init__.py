"""The page in Chromium, on a real server. As a package, it closes the browser before other tests run."""
