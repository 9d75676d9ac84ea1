# The Debian package.
set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_NAME tideline)
set(CPACK_PACKAGE_CONTACT "The Tideline developers <developers@tideline.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "simulator of Apache Flink's watermarks and windows")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "\
Tideline steps through a streaming job record by record, draws its watermarks
and windows, and says why a window has not fired or a record is late. It has
lessons in English and Chinese, reads CSV, JSON and Kafka dumps, and exports
pictures, animations, web pages, slides and handouts.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)

# dpkg-shlibdeps finds what is linked, but not what Qt loads as it runs.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, tzdata")
# Pictures are drawn in Noto, PDFs in Droid, and code and a few arrows in DejaVu.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, fonts-droid-fallback, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "qt6-wayland")

set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/deb_docs.cmake)
include(CPack)
