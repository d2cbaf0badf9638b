// The least browser that WebKitWebDriver can drive: gjs -m webkit-browser.js PROFILE DOWNLOADS.
// WebKit's own MiniBrowser keeps nothing on disk while it is driven, so it cannot show what outlives a restart.
import Gtk from 'gi://Gtk?version=3.0';
import WebKit from 'gi://WebKit2?version=4.1';
import { programArgs } from 'system';

const [profile, downloads] = programArgs;

Gtk.init(null);
const context = new WebKit.WebContext({
  websiteDataManager: new WebKit.WebsiteDataManager({
    baseDataDirectory: `${profile}/data`,
    baseCacheDirectory: `${profile}/cache`,
  }),
});
context.set_preferred_languages(['en-GB']);

function openWindow() {
  const view = new WebKit.WebView({ webContext: context, isControlledByAutomation: true });
  const window = new Gtk.Window({ defaultWidth: 1024, defaultHeight: 700, child: view });
  view.connect('close', () => window.destroy());
  view.load_uri('about:blank');
  window.show_all();
  return view;
}

context.connect('download-started', (_context, download) => {
  download.connect('decide-destination', (_download, name) => {
    download.set_destination(`${downloads}/${name}`);
    return true;
  });
});
context.connect('automation-started', (_context, session) => {
  const about = new WebKit.ApplicationInfo();
  about.set_name('webkit');
  about.set_version(WebKit.get_major_version(), WebKit.get_minor_version(), WebKit.get_micro_version());
  session.set_application_info(about);
  session.connect('create-web-view', openWindow);
  session.connect('will-close', () => Gtk.main_quit());
});
context.set_automation_allowed(true);
Gtk.main();
