# hitcheck_install_notices(FOLDER PACKAGE...) installs the manual, and the licences' own texts as
# Debian ships them: those of our libraries and fonts, and those of the given packages.
function(hitcheck_install_notices folder)
  install(FILES README.md THIRD-PARTY-NOTICES.md DESTINATION ${folder})
  install(DIRECTORY docs DESTINATION ${folder})
  foreach(package libbullet-dev libdeflate-dev libtinygltf-dev libstb-dev libfmt-dev libcli11-dev
                  nlohmann-json3-dev libre2-dev libpolyclipping-dev libicu-dev libmd-dev libdraco-dev
                  libmeshoptimizer-dev fonts-roboto-unhinted fonts-wqy-microhei ${ARGN})
    if(EXISTS /usr/share/doc/${package}/copyright)
      file(REAL_PATH /usr/share/doc/${package}/copyright copyright)
      install(FILES ${copyright} DESTINATION ${folder}/licences RENAME ${package}.txt)
    endif()
  endforeach()
  install(FILES /usr/share/common-licenses/Apache-2.0 /usr/share/common-licenses/GPL-3
          DESTINATION ${folder}/licences OPTIONAL)
endfunction()
